import pytest

from ohhell.bots.easy import choose
from tests.game.tables import hand, holding

# Spades are trumps, and seat 0 bids and leads first.


@pytest.mark.parametrize(
    ("cards", "bid"),
    [("AS KS AH 4D 3C", 3), ("QS AH 7H 4D 3C", 2), ("9H 7H 4D 3D 3C", 0), ("5S", 1), ("9H", 0)],
)
def test_it_bids_its_trumps_and_high_cards(cards, bid):
    assert choose(holding(cards, hand(len(cards.split())))) == bid


def test_it_expects_less_of_the_same_cards_at_a_full_table():
    bids = [choose(holding("QS JS AH AD KC", hand(5, players=players))) for players in (3, 7)]
    assert bids[0] > bids[1]


def test_it_never_bids_below_its_sure_trumps_to_get_off_the_hook():
    assert choose(holding("AS KS 3H 3D", hand(4, 1, 1, 0))) == 3


def test_it_leads_its_best_card_while_it_wants_tricks_and_its_worst_when_it_does_not():
    assert [choose(holding("AH 9D 3C", hand(3, bid, 0, 0, 0))) for bid in (1, 0)] == ["AH", "3C"]


def test_it_takes_a_trick_with_the_cheapest_card_when_it_is_last():
    assert choose(holding("AH QH 3H", hand(3, 0, 0, 0, 2, "9H", "4H", "JH"))) == "QH"


def test_it_ruffs_with_its_smallest_trump():
    assert choose(holding("QS 4S 3D", hand(3, 0, 2, 0, 0, "9H"))) == "4S"


def test_it_throws_its_worst_card_on_a_trick_that_it_cannot_take():
    assert choose(holding("KH 9H 3H", hand(3, 0, 1, 0, 0, "AH"))) == "3H"


def test_it_ducks_once_it_has_enough():
    assert choose(holding("KH 3H 4S", hand(3, 1, 0, 0, 0, "9H"))) == "3H"


def test_it_does_not_count_cards():
    after_the_ace_or_not = [hand(3, 2, 0, 0, 0, "AD", "3D", "4D", gone) for gone in ("AH", "5D")]
    assert [choose(holding("KH AC", each)) for each in after_the_ace_or_not] == ["AC", "AC"]
