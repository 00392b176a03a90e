from dataclasses import FrozenInstanceError, fields, replace

import pytest

from ohhell.game.cards import FULL_PACK
from ohhell.game.errors import IllegalMove
from ohhell.game.game import Game
from ohhell.game.presets import PRESETS, QUICK
from tests.game.referee import check_game
from tests.game.tables import at_random, house_rules, play

TABLES = list(house_rules())


def test_random_games_keep_the_rules_at_every_table():
    for seed, rules in enumerate(TABLES):
        check_game(*play(rules, str(seed), at_random(seed)))


@pytest.mark.parametrize("preset", PRESETS.values(), ids=PRESETS)
def test_a_preset_can_be_played_by_any_number_that_it_allows(preset):
    for players in range(preset.min_players, preset.max_players + 1):
        check_game(*play(preset.rules(players), preset.id, at_random(players)))


def test_every_move_that_is_not_listed_as_legal_is_refused():
    for seed, rules in enumerate(TABLES[::7]):
        for position, _ in play(rules, str(seed), at_random(seed))[0]:
            allowed = [move for move in (*range(-1, 28), *FULL_PACK) if is_allowed(position, move)]
            assert set(allowed) == set(position.legal_moves)


def is_allowed(position, move):
    try:
        position.check(move)
    except IllegalMove:
        return False
    return True


def test_a_game_is_its_rules_its_seed_and_its_moves():
    for seed, rules in enumerate(TABLES[::7]):
        turns, end = play(rules, str(seed), at_random(seed))
        moves = [move for _, move in turns]
        start = Game.begin(rules, str(seed))
        for made, (position, _) in enumerate(turns):
            *_, (_, replayed) = start.replay(moves[:made])
            assert replayed.position == position
        assert [game for _, game in start.replay(moves)][-1] == end


def test_a_game_ends_with_the_first_hand_that_takes_anyone_to_the_target():
    turns, whole = play(QUICK.rules(), "seed", at_random(0))
    totals = [game.scores for _, game in Game.begin(whole.rules, "seed").replay([move for _, move in turns])]
    target = max(totals[2])
    number = next(number for number, scores in enumerate(totals, 1) if max(scores) == target)
    _, short = play(QUICK.rules(target_score=target), "seed", at_random(0))
    assert (short.hand.number, short.scores) == (number, totals[number - 1])
    assert short.winners == [seat for seat, score in enumerate(short.scores) if score == target]
    assert play(QUICK.rules(target_score=target + 1), "seed", at_random(0))[1].hand.number > number


def test_a_game_resumes_from_its_totals_and_its_last_hand_even_when_it_ended_early():
    ended_early = 0
    for seed, rules in enumerate(TABLES[::3]):
        turns, end = play(rules, str(seed), at_random(seed))
        moves = [move for _, move in turns]
        for made, (position, _) in enumerate(turns):
            assert rules.hand_at(made, position.scores)[0] == position.hand.number
        number, start = rules.hand_at(len(moves), end.scores)
        assert Game.resume(rules, end.seed, end.first_dealer, number, moves[start:], end.scores) == end
        ended_early += number < len(rules.hand_sizes)
    assert ended_early > 5


def test_a_move_leaves_the_game_before_it_as_it_was():
    game = Game.begin(QUICK.rules(), "seed")
    assert game.play(0) != game
    assert game == Game.begin(QUICK.rules(), "seed")


def test_a_game_its_hand_and_its_position_are_frozen_values_with_nothing_hidden():
    game = Game.begin(QUICK.rules(), "seed").play(0)
    for value in (game, game.hand, game.position):
        assert value in {replace(value)}
        for field in fields(value):
            assert not field.name.startswith("_")
            with pytest.raises(FrozenInstanceError):
                setattr(value, field.name, None)


def test_a_position_with_other_cards_has_their_moves_and_leaves_its_game_alone():
    game = Game.begin(QUICK.rules(), "seed", first_dealer=3).play(0).play(0).play(0).play(0)
    position, own, others = game.position, list(game.cards(0)), game.cards(1)
    assert position.legal_moves == own
    with pytest.raises(FrozenInstanceError):
        position.cards = others
    assert replace(position, cards=others).legal_moves == list(others)
    with pytest.raises(IllegalMove, match="You don't hold"):
        game.play(others[0])
    assert game.position.legal_moves == own


def test_the_first_dealer_can_be_chosen():
    assert [Game.begin(QUICK.rules(), "seed", dealer).turn for dealer in range(4)] == [1, 2, 3, 0]


def test_a_position_knows_the_hands_to_come():
    assert Game.begin(QUICK.rules(), "seed").position.later_sizes == (4, 3, 2, 1)


def test_nobody_has_won_until_the_end():
    assert Game.begin(QUICK.rules(), "seed").winners == []


def test_most_points_wins_and_equal_totals_share_the_win():
    _, game = play(QUICK.rules(), "seed", at_random(0))
    assert replace(game, scores=(-3, -1, -2, -4)).winners == [1]
    assert replace(game, scores=(31, 10, 31, 0)).winners == [0, 2]


def test_a_finished_game_keeps_its_last_hand_and_takes_no_move():
    _, game = play(QUICK.rules(), "seed", at_random(0))
    assert (game.turn, game.hand.number) == (None, 5)
    with pytest.raises(IllegalMove) as refusal:
        game.play(0)
    assert refusal.value.code == "game_over"
