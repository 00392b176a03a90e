"""Cards, written as rank and suit: AS, TH, 2C."""

import re
import unicodedata
from collections.abc import Iterable
from typing import TypeAlias

Card: TypeAlias = str
Suit: TypeAlias = str
Bid: TypeAlias = int
Move: TypeAlias = Bid | Card

RANKS = "23456789TJQKA"
SUITS = "SHDC"
SUIT_NAMES = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
FULL_PACK: tuple[Card, ...] = tuple(rank + suit for rank in reversed(RANKS) for suit in SUITS)

RANK_OF = {card: RANKS.index(card[0]) for card in FULL_PACK}
SUIT_OF = {card: card[1] for card in FULL_PACK}
_CARDS_OF = {suit: {card for card in FULL_PACK if SUIT_OF[card] == suit} for suit in (*SUITS, None)}

# Colours alternate, so that neighbouring suits are easy to tell apart.
_DISPLAY_ORDER = {card: ("SHCD".index(SUIT_OF[card]), -RANK_OF[card]) for card in FULL_PACK}

SUIT_SYMBOLS = {"S": "♠♤", "H": "♥♡", "D": "♦♢", "C": "♣♧"}
_SPELLINGS = {
    spelling: card
    for card in FULL_PACK
    for rank in (("T", "10") if card[0] == "T" else card[0])
    for suit in card[1] + SUIT_SYMBOLS[card[1]]
    for spelling in (rank + suit, suit + rank)
}


def read_card(text: str) -> Card | None:
    """A card as people type it, such as qs, 10H or ♠Q. None if it is no card."""
    return _SPELLINGS.get(text) or _SPELLINGS.get(
        re.sub(r"[\s_\ufe0e\ufe0f-]", "", unicodedata.normalize("NFKC", text)).upper()
    )


def pack(size: int) -> tuple[Card, ...]:
    """A short pack keeps the highest ranks."""
    return FULL_PACK[:size]


def of_suit(cards: Iterable[Card], suit: Suit | None) -> list[Card]:
    return [*filter(_CARDS_OF[suit].__contains__, cards)]


def sort_cards(cards: Iterable[Card]) -> tuple[Card, ...]:
    """As a player fans them: by suit, highest first."""
    return tuple(sorted(cards, key=_DISPLAY_ORDER.__getitem__))
