import pytest

from ohhell.game.errors import Impossible
from ohhell.game.presets import OH_HELL
from ohhell.game.rules import Miss, Scoring


def test_an_exact_bid_scores_ten_plus_the_bid():
    assert [Scoring().points(bid, bid) for bid in (0, 1, 7)] == [10, 11, 17]


def test_a_miss_either_way_scores_nothing():
    assert Scoring().points(2, 1) == Scoring().points(2, 3) == 0


def test_a_table_chooses_the_bonus_and_what_a_trick_bid_is_worth():
    assert Scoring(bonus=5, per_bid=2).points(3, 3) == 11


def test_only_the_bid_is_squared():
    assert Scoring(bonus=5, per_bid=2, squared=True).points(3, 3) == 23


def test_a_miss_may_score_the_tricks_taken():
    assert [Scoring(miss=Miss.TRICKS).points(2, won) for won in range(5)] == [0, 1, 12, 3, 4]


def test_a_miss_may_lose_the_difference():
    assert [Scoring(miss=Miss.DIFFERENCE).points(2, won) for won in range(5)] == [-2, -1, 12, -1, -2]


@pytest.mark.parametrize(
    ("rules", "field", "detail"),
    [
        ({"players": 7, "hand_sizes": [10]}, "hand_sizes", "need 70 cards.*Deal at most 7 each\\.$"),
        ({"pack_size": 24, "hand_sizes": [7]}, "hand_sizes", "at most 6 each, or use a pack of 28"),
        ({"hand_sizes": []}, "hand_sizes", "1 to 100 hands"),
        ({"hand_sizes": [1] * 101}, "hand_sizes", "1 to 100 hands"),
        ({"hand_sizes": [3, 0]}, "hand_sizes", "at least one card"),
        ({"pack_size": 30}, "pack_size", "multiple of 4"),
        ({"pack_size": 56}, "pack_size", "to 52"),
        ({"players": 5, "pack_size": 4}, "pack_size", "from 8"),
        ({"players": 2}, "players", "3 to 7 players, not 2"),
        ({"players": 8}, "players", "3 to 7 players, not 8"),
    ],
)
def test_rules_that_cannot_be_played_say_what_would_fit(rules, field, detail):
    with pytest.raises(Impossible, match=detail) as refusal:
        OH_HELL.rules(**rules)
    assert refusal.value.field == field


def test_a_game_may_be_a_hundred_hands_of_the_whole_pack():
    assert OH_HELL.rules(hand_sizes=[13] * 100).hand_sizes == (13,) * 100
