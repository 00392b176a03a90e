"""One trick: what may be played to it, and which card takes it."""

from collections.abc import Sequence
from functools import cache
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
    return max(cards, key=_strengths(SUIT_OF[cards[0]], trump).__getitem__)


@cache
def _strengths(led: Suit, trump: Suit | None) -> dict[Card, int]:
    """Trumps by rank, then the suit led by rank. Any other card is worth nothing."""
    bases = {led: 100, trump: 200}
    return {card: bases[suit] + RANK_OF[card] if suit in bases else 0 for card, suit in SUIT_OF.items()}


def playable(
    held: Sequence[Card], led: Suit | None, trump: Suit | None, must_trump: bool, may_lead_trump: bool = True
) -> list[Card]:
    if led is None:
        return (
            list(held) if may_lead_trump else [card for card in held if SUIT_OF[card] != trump] or list(held)
        )
    return of_suit(held, led) or (of_suit(held, trump) if must_trump else []) or list(held)
