"""Who can sit at a table, and who can make a seat's move."""

from collections.abc import Sequence
from enum import StrEnum

BOT_NAMES = ("Iris", "Theo", "Nora", "Felix", "Maya", "Oscar", "Vera", "Hugo", "Lena", "Ravi")
MAX_NAME = 40  # characters
OWN_SHARE_FOR_CREDIT = 0.75  # of a seat's moves, that its player must make for its result to be theirs


class Kind(StrEnum):
    PLAYER = "player"
    BOT = "bot"
    OPEN = "open"


class Level(StrEnum):
    RANDOM = "random"
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"


class By(StrEnum):
    PLAYER = "player"
    BOT = "bot"
    CLOCK = "clock"
    AUTOPLAY = "autoplay"


def name_bots(seats: Sequence[tuple[Kind, str | None]]) -> list[str]:
    """A bot's name for every seat, since a bot may later fill any. The bots' own seats are named first."""
    taken = {name for _, name in seats}
    spare = (name for name in BOT_NAMES * 2 if name not in taken)
    names = {}
    priority = (Kind.BOT, Kind.OPEN, Kind.PLAYER)
    for number, (kind, name) in sorted(enumerate(seats), key=lambda seat: priority.index(seat[1][0])):
        names[number] = name if kind is Kind.BOT and name else next(spare, BOT_NAMES[0])
    return [names[number] for number in range(len(seats))]
