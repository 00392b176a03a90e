"""Spades are trumps and seat 0 leads, unless a test says otherwise."""

import pytest

from ohhell.game.errors import IllegalMove
from ohhell.game.trick import Trick
from tests.game.tables import hand, holding


def after(cards, **table):
    return hand(3, 0, 0, 0, 0, *cards.split(), **table)


def test_left_of_the_dealer_leads_any_card_even_a_trump():
    position = holding("AS 4H 9D", after(""))
    assert (position.seat, position.legal_moves) == (0, ["AS", "4H", "9D"])


def test_follow_suit_if_you_can_with_no_duty_to_win():
    assert holding("AS JH 4H", after("9H")).legal_cards == ["JH", "4H"]


def test_follow_the_suit_led_even_once_it_is_ruffed():
    assert holding("AS JH 4D", after("9H 3S")).legal_cards == ["JH"]


def test_out_of_the_suit_led_play_anything():
    assert holding("AS 4C 9D", after("9H")).legal_cards == ["AS", "4C", "9D"]


@pytest.mark.parametrize(
    ("cards", "legal"),
    [("AS 3S 9D", ["AS", "3S"]), ("AS 4H 9D", ["4H"]), ("4C 9D 3D", ["4C", "9D", "3D"])],
    ids=["any trump will do", "following comes first", "anything with no trump"],
)
def test_a_duty_to_trump(cards, legal):
    assert holding(cards, after("9H KS", must_trump=True)).legal_cards == legal


def test_a_duty_to_trump_binds_neither_the_leader_nor_a_hand_with_no_trumps():
    assert holding("AS 4C 9D", after("", must_trump=True)).legal_cards == ["AS", "4C", "9D"]
    assert holding("AS 4C 9D", after("9H", turn_up=None, must_trump=True)).legal_cards == ["AS", "4C", "9D"]


@pytest.mark.parametrize(
    ("cards", "winner"),
    [("9H TH 3H 8H", 1), ("KH QH 2H AH", 3), ("2H AD AC KD", 0), ("AH KH 3S QH", 2), ("AH 4S 3S 5S", 3)],
    ids=["highest of the suit", "ace high", "a discard never wins", "any trump wins", "highest trump"],
)
def test_who_takes_a_trick(cards, winner):
    assert after(cards).tricks == (Trick(0, tuple(cards.split()), winner),)


def test_with_no_trumps_only_the_suit_led_can_win():
    assert after("2H AS AD AC", turn_up=None).tricks_won == (1, 0, 0, 0)


def test_the_winner_leads_to_the_next_trick():
    second_trick = after("9H 3H AH 8H 4D 5D 6D")
    assert second_trick.trick == Trick(2, ("4D", "5D", "6D"))
    assert second_trick.turn == 1


def test_a_hand_is_over_when_every_card_is_played():
    assert not hand(1, 1, 0, 0, 1, "9H", "3H", "2H").is_over
    over = hand(1, 1, 0, 0, 1, "9H", "3H", "2H", "8H")
    assert (over.is_over, over.trick, over.points) == (True, None, (11, 10, 10, 0))


def test_not_following_shows_a_void():
    assert after("9H 3S 4D").voids() == [set(), {"H"}, {"H"}, set()]


def test_under_a_duty_to_trump_a_discard_shows_a_void_in_trumps_too():
    assert after("9H 3S 4D", must_trump=True).voids() == [set(), {"H"}, {"H", "S"}, set()]


def test_unseen_cards_are_those_not_held_played_or_turned_up():
    position = holding("AS", hand(1, 0, 0, 0, 0, "KH", "AD", turn_up="KS", pack_size=8))
    assert position.unseen == ["AH", "AC", "KD", "KC"]


@pytest.mark.parametrize(
    ("led", "move", "code", "detail"),
    [
        ("9H", "AS", "must_follow_suit", "You hold hearts and must follow suit: JH, 4H"),
        ("9D", "4H", "must_trump", "must play a trump: AS"),
        ("9H", "QH", "card_not_held", "You don't hold QH. Your cards: AS, JH, 4H"),
        ("9H", 1, "wrong_phase", "send a card"),
    ],
)
def test_a_refused_card_says_why(led, move, code, detail):
    with pytest.raises(IllegalMove, match=detail) as refusal:
        holding("AS JH 4H", after(led, must_trump=True)).check(move)
    assert refusal.value.code == code
