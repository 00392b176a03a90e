"""Sets of cards as bits: a card's number is 13 times its suit plus its rank."""

from collections.abc import Iterable
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from ohhell.game.cards import RANKS, SUITS, Card

Ints: TypeAlias = NDArray[np.int64]
Floats: TypeAlias = NDArray[np.float32]  # for the network
Reals: TypeAlias = NDArray[np.float64]  # for points and weights
Flags: TypeAlias = NDArray[np.bool_]

CARDS = tuple(rank + suit for suit in SUITS for rank in RANKS)
NUMBER = {card: number for number, card in enumerate(CARDS)}
SUIT_NUMBER = {suit: number for number, suit in enumerate((*SUITS, None))}
NO_CARD, NO_SUIT = 52, 4
EVERY_CARD = (1 << 52) - 1

# By suit, then by card. Each ends with an empty set, for no suit or no card.
SUIT = np.array([((1 << 13) - 1) << 13 * suit for suit in range(4)] + [0])
BIT = np.array([1 << card for card in range(52)] + [0])
SAME_SUIT = SUIT[np.arange(53) // 13]
BELOW = SAME_SUIT & (BIT - 1)
ABOVE = SAME_SUIT & ~BELOW & ~BIT

# By trump suit and the card that is winning a trick: the cards that would take it.
BEATERS = ABOVE | (SUIT[:, None] & ~SAME_SUIT)
BEATERS[:, NO_CARD] = EVERY_CARD


def _unlikely_after() -> Ints:
    """The cards that a seat probably lacks, by trump, sign of tricks wanted, winning card and its play."""
    beaters, trumps = BEATERS[:, :, None], SUIT[:, None, None]
    wins = beaters & BIT != 0
    unlikely = np.zeros((5, 3, 53, 53), np.int64)
    # A seat that has its tricks sheds its highest loser, wins only when it must, and leads low.
    unlikely[:, 0] = np.where(wins, SAME_SUIT, ABOVE) & ~beaters
    unlikely[:, 0, NO_CARD] = BELOW
    # One that wants more would have won if it could.
    could_ruff = (SAME_SUIT[:, None] != SAME_SUIT) & (SAME_SUIT[:, None] != trumps)
    unlikely[:, 1] = np.where(wins, 0, beaters & np.where(could_ruff, trumps, SAME_SUIT))
    return unlikely


UNLIKELY_AFTER = _unlikely_after()


def mask_of(cards: Iterable[Card]) -> int:
    return sum(1 << NUMBER[card] for card in cards)


def numbers_in(masks: Ints) -> Ints:
    """The cards of equally large sets, lowest first: one column a set."""
    bits = np.unpackbits(np.ascontiguousarray(masks, "<i8").view(np.uint8), bitorder="little")
    return np.ascontiguousarray((bits.view(np.bool_).nonzero()[0] & 63).reshape(len(masks), -1).T)
