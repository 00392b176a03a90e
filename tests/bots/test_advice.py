from statistics import fmean

import pytest

from ohhell.bots import hard
from ohhell.bots.advice import appraise
from ohhell.bots.review import costliest
from ohhell.game.presets import OH_HELL
from ohhell.game.seats import Level
from tests.bots.turns import position, random_games
from tests.game.tables import at_random, play
from tools.strength.calibration import tenths
from tools.strength.selfplay import decisions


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


def test_the_chances_given_come_true_on_the_whole():
    said, made = [], []
    for seed in range(2):
        turns, _ = play(OH_HELL.rules(), f"advice-{seed}", as_hard)
        ends = {seen.hand.number: seen.hand.after([move]) for seen, move in turns}
        for seen, move in turns[::3]:
            said.append(by_move(seen)[move].make_probability)
            made.append(ends[seen.hand.number].points[seen.seat] > 0)
    assert fmean(said) == pytest.approx(fmean(made), abs=0.08)
    assert fmean((chance - came) ** 2 for chance, came in zip(said, made, strict=True)) < 0.18


@pytest.mark.slow
def test_so_do_the_chances_of_moves_that_hard_would_not_make():
    games = [game for game, _ in decisions(Level.HARD, OH_HELL.rules(), [f"advice-{n}" for n in range(25)])]
    rows = tenths(games, strays=True)
    too_kind = fmean([said - made for said, made, _ in rows], weights=[count for *_, count in rows])
    assert abs(too_kind) < 0.015


def test_a_review_names_the_better_move_and_the_cost():
    last_to_play = position("AH 2H", 1, 1, 1, 0, "KH", "3H", "8H", size=2)
    [mistake] = costliest([(last_to_play, "AH")])
    assert (mistake.position, mistake.played, mistake.better) == (last_to_play, "AH", "2H")
    assert mistake.cost == pytest.approx(by_move(last_to_play)["2H"].expected_points, abs=0.01)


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
