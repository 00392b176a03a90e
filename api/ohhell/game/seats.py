"""Who can sit at a table, and who can make a seat's move."""

from enum import StrEnum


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
