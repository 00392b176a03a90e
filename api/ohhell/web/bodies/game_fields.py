"""Fields in the game's own words: cards, suits, names, seeds and days."""

import re
import unicodedata
from datetime import date
from typing import Any

from marshmallow import ValidationError

from ohhell.game.cards import FULL_PACK, SUIT_NAMES, Card
from ohhell.game.rules import MAX_PLAYERS
from ohhell.services.errors import invalid
from ohhell.web.bodies.faults import described
from ohhell.web.bodies.fields import Choice, Typed, Whole, Word
from ohhell.web.paths import ID_PATTERN
from ohhell.web.vocabulary import CARD_PATTERN, Trumps

MAX_BID = 999  # wide, so that it is the rules that say what a hand allows
MAX_NAME = 40
MAX_SEED = 200
MAX_VERSION = 2**31 - 1

_SYMBOLS = {"S": "♠♤", "H": "♥♡", "D": "♦♢", "C": "♣♧"}
_CARDS = {
    typed: card
    for card in FULL_PACK
    for rank in ([card[0], "10"] if card[0] == "T" else [card[0]])
    for suit in card[1] + _SYMBOLS[card[1]]
    for typed in (rank + suit, suit + rank)
}
_TRUMPS = {
    **{word: Trumps(suit) for suit, name in SUIT_NAMES.items() for word in (name[:-1], *_SYMBOLS[suit])},
    **dict.fromkeys(["NT", "no trump", "no trumps"], Trumps.NONE),
}

# Controls, halves of a surrogate pair, line breaks, and the marks that turn the text around them backwards.
_UNFIT_FOR_A_NAME = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u2028-\u202e\u2066-\u2069]")
_UNFIT_FOR_A_SEED = re.compile("[\x00\ud800-\udfff]")


class CardField(Word[Card]):
    def __init__(self, doc: str = "") -> None:
        spec = {"type": "string", "pattern": CARD_PATTERN}
        super().__init__(doc, spec, _CARDS, "a card, as rank and suit like QS or 10H")

    def read(self, value: Any) -> Card | None:
        return (isinstance(value, str) and _CARDS.get(value)) or super().read(value)


class Name(Typed[str]):
    expected = f"text of 1 to {MAX_NAME} characters"

    def __init__(self, doc: str) -> None:
        super().__init__(doc, {"type": "string", "minLength": 1, "maxLength": MAX_NAME})

    def read(self, value: Any) -> str | None:
        name = value.strip() if isinstance(value, str) else ""
        _refuse_characters(name, _UNFIT_FOR_A_NAME)
        is_visible = any(unicodedata.category(char) not in ("Zs", "Cf", "Mn") for char in name[:MAX_NAME])
        return name if is_visible and len(name) <= MAX_NAME else None


class Seed(Typed[str]):
    expected = f"text of 1 to {MAX_SEED} characters, or a whole number"

    def __init__(self, doc: str) -> None:
        super().__init__(doc, {"type": "string", "minLength": 1, "maxLength": MAX_SEED})

    def read(self, value: Any) -> str | None:
        seed = str(value) if type(value) in (str, int) else ""
        _refuse_characters(seed, _UNFIT_FOR_A_SEED)
        return seed if 1 <= len(seed) <= MAX_SEED else None


class GameId(Typed[str]):
    expected = "the id of a game"
    pattern = re.compile(ID_PATTERN)

    def __init__(self, doc: str) -> None:
        super().__init__(doc, {"type": "string"}, required=True)

    def read(self, value: Any) -> str | None:
        return value if isinstance(value, str) and self.pattern.fullmatch(value) else None


def trumps(doc: str = "", **options: Any) -> Choice:
    return Choice(doc, Trumps, also=_TRUMPS, **options)


def bid(doc: str = "", **options: Any) -> Whole:
    return Whole(doc, 0, MAX_BID, **options)


def seat_number(doc: str, **options: Any) -> Whole:
    return Whole(doc, 0, MAX_PLAYERS - 1, **options)


def version(doc: str, low: int = 1, **options: Any) -> Whole:
    return Whole(doc, low, MAX_VERSION, **options)


def turn_seconds(doc: str) -> Whole:
    return Whole(doc, 1, 30 * 24 * 3600)


def read_day(text: str) -> date | None:
    """None for today."""
    if text.strip().lower() == "today":
        return None
    if written := re.fullmatch(r"\s*([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})\s*", text):
        try:
            return date(*map(int, written.groups()))
        except ValueError:
            raise invalid("date", f"The date {described(text)} is not in the calendar.") from None
    raise invalid("date", f"The date must be YYYY-MM-DD or today, not {described(text)}.")


def _refuse_characters(text: str, unfit: re.Pattern[str]) -> None:
    if found := unfit.search(text):
        kind = "a lone surrogate" if "\ud800" <= found[0] <= "\udfff" else "a control character"
        raise ValidationError(f"Must not hold {kind} (U+{ord(found[0]):04X}).")
