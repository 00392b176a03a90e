from dataclasses import replace

import pytest

from ohhell.game.described import described_position
from ohhell.game.errors import Impossible
from ohhell.game.position import UNKNOWN_NUMBER
from ohhell.game.presets import OH_HELL
from tests.game.tables import at_random, describe, house_rules, play

# Seat 1 has led, and the dealer is last to play.
TOLD = {
    "size": 2,
    "dealer": 0,
    "turn_up": "6S",
    "bids": [1, 1, 0, 1],
    "plays": "KH 3H 8H",
    "cards": "AS 9D",
}
ROTATING = {"rules": {"trump_cycle": ["H", "D"]}, "turn_up": None}

# Twelve cards, A K Q of each suit, all dealt to three seats. Seat 0 leads.
TINY = {"rules": {"players": 3, "pack_size": 12}, "size": 4, "dealer": 2, "turn_up": None, "bids": [0, 0, 0]}


def told(rules=None, **changes):
    fields = TOLD | changes
    fields |= {"plays": fields["plays"].split(), "cards": fields["cards"].split()}
    return described_position(OH_HELL.rules(**rules or {}), **fields)


@pytest.mark.slow
def test_every_position_of_a_game_can_be_described():
    for seed, rules in enumerate(list(house_rules())[::2]):
        for position, _ in play(rules, str(seed), at_random(seed))[0]:
            assert describe(position, number=position.hand.number, scores=position.scores) == position
            assert describe(position, turn_up=None).hand == replace(
                position.hand, number=UNKNOWN_NUMBER, turn_up=None
            )


def test_the_turn_is_worked_out_from_the_bids_and_the_plays():
    assert told(bids=[None] * 4, plays="").seat == 1
    assert told(bids=[None, 1, 0, None], plays="").seat == 3
    assert told().seat == 0
    assert told(plays="3H KH 8H 2H", cards="9D").seat == 2


def test_a_hand_on_its_own_has_no_scores_and_no_hands_to_come():
    assert (told().scores, told().later_sizes) == ((0, 0, 0, 0), None)


def test_a_hand_on_its_own_need_only_fit_the_pack():
    assert told({"hand_sizes": [5]}).hand.size == 2


def test_trumps_in_rotation_follow_from_the_number():
    assert told(**ROTATING, number=9).hand.trump == "H"


def test_trumps_that_never_change_need_no_telling():
    assert told({"trump_cycle": ["C"]}, turn_up=None).hand.trump == "C"


def test_no_trump_given_is_no_trumps_where_the_rotation_has_it():
    assert told({"trump_cycle": ["C", None]}, turn_up=None).hand.trump is None


@pytest.mark.parametrize(
    ("changes", "field", "detail"),
    [
        ({"size": 0}, "size", "at least one card"),
        ({"size": 14}, "size", "at most 13 each"),
        ({"dealer": 4}, "dealer", "from 0 to 3, not 4"),
        ({"dealer": -1}, "dealer", "not -1"),
        ({"number": 0}, "number", "from 1 to 19"),
        ({"number": 20}, "number", "from 1 to 19"),
        ({"number": 2}, "number", "size of hand 2 is 9, not 2"),
        ({"scores": [1, 2, 3]}, "scores", "each of the 4 seats"),
        ({"rules": {"hand_sizes": [2]}, "number": 1, "scores": [0, 10, 0, 0]}, "scores", "all 0"),
        ({"cards": "AS AS"}, "cards", "AS is twice in cards"),
        ({"cards": "AS KH"}, "cards", "KH is in plays and cards"),
        ({"plays": "6S"}, "plays", "6S is in turn_up and plays"),
        ({"rules": {"pack_size": 32}}, "turn_up", "6S is not in a pack of 32, which runs from 7"),
        ({"rules": {"pack_size": 36}}, "plays", "3H is not in a pack of 36"),
        ({"cards": "AS"}, "cards", "Seat 0 is on turn, with 2 left to play, but cards has 1"),
        ({"cards": "AS 9D 2C"}, "cards", "cards has 3"),
        ({"turn_up": None}, "turn_up", "give turn_up, or its suit as trump"),
        ({"trump": "H"}, "trump", "trump is S, not H"),
        ({**TINY, "turn_up": "AH", "plays": "", "cards": "AS"}, "turn_up", "whole pack"),
        ({**TINY, "trump": "H", "plays": "", "cards": "AS"}, "trump", "whole pack"),
        ({**TINY, "size": 3, "trump": "S", "plays": "", "cards": "AS KS QS"}, "trump", "none can have been"),
        ({**ROTATING, "turn_up": "6H"}, "turn_up", "no card is turned up"),
        (ROTATING, "trump", "must be H or D"),
        ({**ROTATING, "trump": "S"}, "trump", "must be H or D"),
        ({**ROTATING, "trump": "D", "number": 9}, "trump", "In hand 9 trump must be H"),
        ({"bids": [1, 1, 0]}, "bids", "Give 4 bids"),
        ({"bids": [1, 3, 0, 1]}, "bids", "Seat 1: A bid in this hand is from 0 to 2, not 3"),
        ({"bids": [0, 1, 0, 1]}, "bids", "Seat 0: The dealer may not bid 0"),
        ({"bids": [0, None, None, None]}, "bids", "Seat 0 cannot bid before seat 1"),
        ({"bids": [None, 1, None, 1]}, "bids", "Seat 3 cannot bid before seat 2"),
        ({"bids": [None, 1, 0, 1]}, "plays", "until all have bid, and seat 0 has not"),
        ({"plays": "KH 3H 8H 2H 2C 3C 4C 5C", "cards": ""}, "plays", "hand is over"),
        ({"plays": "KH 3D 8H 2H 4H 5H", "cards": "AS"}, "plays", "Seat 2 cannot play 5H.*no hearts"),
        ({"plays": "KH 3D 8H 2H 4C", "cards": "5H"}, "cards", "Seat 2 cannot hold 5H.*no hearts"),
        ({"rules": {"must_trump": True}, "plays": "KH 3D 8H 2H 4C", "cards": "AS"}, "cards", "no spades"),
        ({"rules": {"must_trump": True}, "plays": "KH 3D 8H 2H 4C 5S", "cards": "9D"}, "plays", "no spades"),
    ],
)
def test_a_position_that_cannot_arise_is_refused_with_the_reason(changes, field, detail):
    with pytest.raises(Impossible, match=detail) as refusal:
        told(**changes)
    assert refusal.value.field == field


def test_the_unseen_cards_must_be_somewhere():
    """Both rivals are out of spades, and no card is left undealt."""
    assert told(**TINY, plays="AS QH QD", cards="KS QS AC").seat == 0
    with pytest.raises(Impossible, match=r"No deal fits.*seat 1 and seat 2 must hold 6 more.*only 5"):
        told(**TINY, plays="AS QH QD", cards="KS AC KC")


def test_a_seat_must_have_enough_cards_in_the_suits_left_to_it():
    """Seat 1 can hold only diamonds and clubs, and the turn-up was one of them unless hearts are trumps."""
    table = TINY | {"rules": {"players": 3, "pack_size": 16}, "size": 5, "plays": "AS QD QS AH JD QH"}
    assert told(**table, trump="H", cards="AD KD AC").seat == 0
    with pytest.raises(Impossible, match=r"No deal fits.*seat 1 must hold 3 more.*only 2"):
        told(**table, trump="C", cards="AD KD AC")
