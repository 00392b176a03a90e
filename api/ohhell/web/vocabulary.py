"""The words that requests and responses share, as the OpenAPI document names them."""

from enum import StrEnum

from ohhell.game.cards import RANKS, SUITS
from ohhell.game.rules import Miss
from ohhell.game.seats import By, Kind, Level
from ohhell.services.table import Status
from ohhell.store.matches import MatchStatus
from ohhell.web.answers import Json

CARD_PATTERN = f"^[{RANKS}][{SUITS}]$"


class Suit(StrEnum):
    SPADES = "S"
    HEARTS = "H"
    DIAMONDS = "D"
    CLUBS = "C"


class Trumps(StrEnum):
    SPADES = "S"
    HEARTS = "H"
    DIAMONDS = "D"
    CLUBS = "C"
    NONE = "none"


# Named, because generators make poor types of an enum that is written out wherever it is used.
ENUMS: dict[type[StrEnum], tuple[str, str]] = {
    Suit: ("Suit", "Spades, hearts, diamonds or clubs."),
    Trumps: ("Trumps", "A suit, or `none` for a hand with no trumps."),
    Miss: ("Miss", "What a missed bid scores: zero, the tricks taken, or minus the difference."),
    Kind: ("SeatKind", "A player holds a token, the server plays a bot, and anyone may take an open seat."),
    Level: ("Level", "How well a bot plays."),
    By: ("MadeBy", "Who made a move."),
    Status: ("GameStatus", "`waiting` has open seats; `abandoned` was left before it began, or stopped."),
    MatchStatus: ("MatchStatus", "`waiting` has open places."),
}


def enum_reference(enum: type[StrEnum]) -> Json:
    return {"allOf": [{"$ref": f"#/components/schemas/{ENUMS[enum][0]}"}]}
