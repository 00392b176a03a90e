"""One trick: what may be played to it, and which card takes it."""

from collections.abc import Sequence
from typing import NamedTuple

from ohhell.game.cards import RANK_OF, SUIT_OF, Card, Suit, of_suit


class Trick(NamedTuple):
    leader: int
    cards: tuple[Card, ...]  # in the order played
    winner: int | None = None


def beats(card: Card, best: Card, trump: Suit | None) -> bool:
    """Whether `card` takes the trick from `best`, the card that is winning it so far."""
    if SUIT_OF[card] == SUIT_OF[best]:
        return RANK_OF[card] > RANK_OF[best]
    return SUIT_OF[card] == trump


def winning_card(cards: Sequence[Card], trump: Suit | None) -> Card:
    best = cards[0]
    for card in cards[1:]:
        if beats(card, best, trump):
            best = card
    return best


def playable(
    held: Sequence[Card], led: Suit | None, trump: Suit | None, must_trump: bool, may_lead_trump: bool = True
) -> list[Card]:
    if led is None:
        return [card for card in held if may_lead_trump or SUIT_OF[card] != trump] or list(held)
    return of_suit(held, led) or (of_suit(held, trump) if must_trump else []) or list(held)
