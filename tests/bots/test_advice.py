from statistics import fmean

import numpy as np
import pytest

from ohhell.bots import hard
from ohhell.bots.advice import appraise
from ohhell.bots.expert.playout import play_out
from ohhell.bots.masks import NUMBER
from ohhell.bots.review import costliest
from ohhell.game.presets import OH_HELL
from ohhell.game.seats import Level
from tests.bots.turns import position, random_games
from tests.game.tables import at_random, play
from tools.strength.calibration import by_margin, face_up, trials
from tools.strength.duel import decisions


def by_move(position):
    return {option.move: option for option in appraise(position)}


def as_hard(position):
    return hard.choose_all([position])[0]


def test_every_legal_move_is_priced_best_first_by_any_house_rule():
    for game in random_games()[::7]:
        options = appraise(game.position)
        points = [option.expected_points for option in options]
        assert sorted(option.move for option in options) == sorted(game.position.legal_moves)
        assert points == sorted(points, reverse=True)
        assert all(0 <= option.make_probability <= 1 for option in options)


def test_expected_points_follow_from_the_chance_and_the_scoring():
    for bid, option in by_move(position("KS 9H 4H AD 7C", size=5)).items():
        assert option.expected_points == pytest.approx(option.make_probability * (10 + bid), abs=0.002)


def test_the_top_trump_rules_out_a_bid_of_nothing():
    options = by_move(position("KS 4H 5D", size=3, turn_up="AS"))
    assert options[0].make_probability == 0
    assert options[1].make_probability > 0.6


def test_a_sure_thing_is_called_sure():
    options = by_move(position("AS 9D", 1, 0, 1, 1, "KH", "3H", "8H", size=2))
    assert (options["9D"].make_probability, options["9D"].expected_points) == (1, 11)
    assert options["AS"].make_probability < 1


def test_a_lost_bid_is_priced_by_the_miss():
    rules = OH_HELL.rules(scoring={"miss": "difference"})
    [option] = appraise(position("AS", 1, 1, 0, 0, "KH", "3H", "8H", size=1, rules=rules))
    assert (option.make_probability, option.expected_points) == (0, -1)


@pytest.mark.slow
def test_where_hard_gives_up_points_the_margin_says_why():
    sacrifices = []
    for game, move in decisions(Level.HARD, OH_HELL.rules(), ["sacrifice-1", "sacrifice-2"]):
        options = by_move(game.position)
        most_points, chosen = next(iter(options.values())), options[move]
        if most_points.expected_points > chosen.expected_points + 0.3:
            sacrifices.append(chosen.expected_margin > most_points.expected_margin)
    assert len(sacrifices) > 10
    assert fmean(sacrifices) > 0.6


@pytest.mark.parametrize("other_moves", [False, True], ids=["hard's moves", "other moves"])
@pytest.mark.parametrize(("games", "tolerance"), [(2, 0.06), pytest.param(20, 0.02, marks=pytest.mark.slow)])
@pytest.mark.slow
def test_the_advice_comes_true_on_the_whole(other_moves, games, tolerance):
    tried = trials(decisions(Level.HARD, OH_HELL.rules(), [f"advice-{n}" for n in range(games)]), other_moves)
    assert fmean(option.make_probability - made for option, made, _ in tried) == pytest.approx(
        0, abs=tolerance
    )
    assert fmean((option.make_probability - made) ** 2 for option, made, _ in tried) < 0.18
    for said, came, _ in by_margin(tried):
        assert said == pytest.approx(came, abs=30 * tolerance)


def test_a_review_names_the_better_move_and_the_cost():
    """Seat 3 bid 0. The ace takes the trick and scores nothing; after the 2, a last AH seldom wins."""
    last_to_play = position("AH 2H", 1, 1, 1, 0, "KH", "3H", "8H", size=2)
    [mistake] = costliest([(last_to_play, "AH")])
    assert (mistake.position, mistake.played, mistake.better) == (last_to_play, "AH", "2H")
    assert 5 < mistake.cost <= 10


@pytest.mark.slow
def test_the_mistakes_in_a_review_cost_what_it_says_when_both_moves_are_played_out():
    turns = decisions(Level.HARD, OH_HELL.rules(hand_sizes=[4]), [f"review-{n}" for n in range(30)])
    games, choose, said, lost = {game.position: game for game, _ in turns}, at_random(0), [], []
    for mistake in costliest([(seen, choose(seen)) for seen in games], limit=100):
        moves = np.array([NUMBER.get(move, move) for move in (mistake.better, mistake.played)])
        better, played = play_out(face_up([games[mistake.position]]), moves)[0, :, 0]
        said.append(mistake.cost)
        lost.append(better - played)
    assert fmean(lost) == pytest.approx(fmean(said), rel=0.3)


def test_a_review_lists_the_costliest_first_up_to_its_limit():
    turns, _ = play(OH_HELL.rules(hand_sizes=[5, 6, 7]), "review", at_random(0))
    every = costliest(turns, limit=1000)
    costs = [mistake.cost for mistake in every]
    assert len(every) > 10
    assert costs == sorted(costs, reverse=True)
    assert min(costs) > 0
    assert costliest(turns) == every[:10]


def test_a_player_who_took_the_advice_is_never_faulted():
    turns, _ = play(OH_HELL.rules(hand_sizes=[5, 6, 7]), "review", as_hard)
    assert costliest(turns) == []
