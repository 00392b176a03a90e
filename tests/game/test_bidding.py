import pytest

from ohhell.game.errors import IllegalMove
from tests.game.tables import hand, holding


def test_bidding_starts_left_of_the_dealer_and_ends_with_the_dealer():
    assert [hand(3, *[0] * made).turn for made in range(4)] == [0, 1, 2, 3]
    assert hand(3, 0, 0, 0).is_bidding
    assert not hand(3, 0, 0, 0, 0).is_bidding


def test_a_bid_is_from_none_to_all_of_the_tricks():
    assert hand(3).legal_bids == [0, 1, 2, 3]


def test_the_dealer_may_not_make_the_bids_add_up():
    dealers_turn = hand(3, 1, 0, 1)
    assert dealers_turn.barred_bid == 1
    assert dealers_turn.legal_bids == [0, 2, 3]


def test_the_dealer_may_not_bid_nothing_when_the_bids_add_up_already():
    assert hand(1, 0, 1, 0).legal_bids == [1]


def test_nothing_is_barred_once_the_others_have_overbid():
    assert hand(3, 2, 2, 0).barred_bid is None
    assert hand(3, 2, 2, 0).legal_bids == [0, 1, 2, 3]


def test_only_the_dealer_is_hooked():
    assert hand(3, 1, 1).barred_bid is None


def test_without_the_hook_the_bids_may_add_up():
    assert hand(3, 1, 0, 1, hook=False).legal_bids == [0, 1, 2, 3]


def test_there_is_no_trick_and_no_legal_card_during_the_bidding():
    assert hand(1).trick is None
    assert holding("AS", hand(1)).legal_cards == []


@pytest.mark.parametrize(
    ("move", "code", "detail"),
    [
        (1, "barred_bid", "add up to 2"),
        (3, "bid_out_of_range", "from 0 to 2, not 3"),
        (-1, "bid_out_of_range", "not -1"),
        ("AS", "wrong_phase", "send a bid"),
    ],
)
def test_a_refused_bid_says_why(move, code, detail):
    with pytest.raises(IllegalMove, match=detail) as refusal:
        holding("AS KD", hand(2, 1, 0, 0)).check(move)
    assert refusal.value.code == code
