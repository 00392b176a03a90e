"""A game's log: all that happened at its table, an entry a version, and no names.

Format 1. Two bytes of header (the format, the number of seats), an entry for each seat as the game was
created, then an entry for each version after the first. An entry is two bytes:

    a move   0 sss 00bb  0 mmmmmmm   s: seat  b: who made it  m: a card's place in the pack, or 64 + a bid
    a seat   1 sss 0akk  1 vvvvvvv   a: autoplay  k: kind  v: a bot's level, or an index in player_ids
    a mark   1 111 0000  1 vvvvvvv   v: which mark

Only a move's bytes are below 128, so the moves can be picked out without a Python loop.

Format 2 has the same entries, and marks a game with chosen deals. Release 0.1.0 refuses to open it, where it
would otherwise deal other cards from the seed.
"""

from collections.abc import Iterator, Sequence
from enum import IntEnum
from functools import cache
from typing import NamedTuple, Self, TypeAlias

from ohhell.game.cards import Move
from ohhell.game.seats import By, Kind, Level

FORMAT, FORMAT_WITH_CHOSEN_DEALS = 1, 2
MAX_PLAYER_IDS = 128

# Stored games hold places in these: add at the end, and never reorder.
_MOVES: dict[int, Move] = {
    **dict(enumerate(rank + suit for rank in "AKQJT98765432" for suit in "SHDC")),
    **{64 + bid: bid for bid in range(64)},
}
_BYS = (By.PLAYER, By.BOT, By.CLOCK, By.AUTOPLAY)
_KINDS = (Kind.PLAYER, Kind.BOT, Kind.OPEN)
_LEVELS = (Level.RANDOM, Level.EASY, Level.MEDIUM, Level.HARD, Level.EXPERT)

_MOVE_CODES = {move: code for code, move in _MOVES.items()}
_HIGH, _MARK = 0x80, 0xF0
_HIGH_BYTES = bytes(range(_HIGH, 0x100))
_SEAT_OF_HEAD = bytes(head >> 4 for head in range(0x100))
_LOW_BYTES = bytes(range(_HIGH))


class Seat(NamedTuple):
    kind: Kind
    level: Level | None = None
    player: int | None = None  # an index in the game's `player_ids`
    autoplay: bool = False

    @property
    def is_active(self) -> bool:
        """Whether a player sits here and moves for themselves."""
        return self.kind is Kind.PLAYER and not self.autoplay


class MoveMade(NamedTuple):
    seat: int
    move: Move
    by: By


class SeatChanged(NamedTuple):
    seat: int
    to: Seat


class Mark(IntEnum):
    ABANDONED = 0
    REMATCH = 1


Entry: TypeAlias = MoveMade | SeatChanged | Mark


class Log:
    def __init__(self, data: bytes) -> None:
        if data[0] not in (FORMAT, FORMAT_WITH_CHOSEN_DEALS):
            raise ValueError(f"This game's log has format {data[0]}; a newer release wrote it.")
        self.data = data
        self._start = 2 + 2 * data[1]

    @classmethod
    def begin(cls, seats: Sequence[Seat], format: int = FORMAT) -> Self:
        opening = (_encode(SeatChanged(number, seat)) for number, seat in enumerate(seats))
        return cls(bytes([format, len(seats)]) + b"".join(opening))

    @property
    def version(self) -> int:
        return 1 + (len(self.data) - self._start) // 2

    @property
    def move_count(self) -> int:
        return len(self._move_codes())

    def append(self, entry: Entry) -> None:
        self.data += _encode(entry)

    def up_to(self, version: int) -> "Log":
        return Log(self.data[: self._offset(version)])

    def entries(self, after: int = 1) -> Iterator[Entry]:
        """The entries that made the versions above `after`."""
        data = self.data[self._offset(after) :]
        return map(_decode, data[::2], data[1::2])

    def moves(self, start: int = 0, stop: int | None = None) -> list[Move]:
        return [_MOVES[code] for code in self._move_codes()[start:stop]]

    def without_moves(self) -> bytes:
        """The data of a log that has only the other entries."""
        return self.data[:2] + self.data[2:].translate(None, _LOW_BYTES)  # only a move has bytes below _HIGH

    def non_move_entries(self) -> list[Entry]:
        """Beginning with the seats as created."""
        data = self.without_moves()
        return list(map(_decode, data[2::2], data[3::2]))

    def count_moves(self, seat: int, by: By) -> int:
        return self.data[2::2].count(seat << 4 | _BYS.index(by))

    def move_counts(self) -> list[int]:
        """By seat, whoever made them."""
        seats = self.data[2::2].translate(_SEAT_OF_HEAD, _HIGH_BYTES)
        return [seats.count(seat) for seat in range(self.data[1])]

    def _move_codes(self) -> bytes:
        return self.data[3::2].translate(None, _HIGH_BYTES)

    def _offset(self, version: int) -> int:
        return self._start + 2 * (version - 1)


def _encode(entry: Entry) -> bytes:
    match entry:
        case MoveMade(seat, move, by):
            return bytes([seat << 4 | _BYS.index(by), _MOVE_CODES[move]])
        case SeatChanged(seat, to):
            who = _LEVELS.index(to.level) if to.level else to.player or 0
            return bytes([_HIGH | seat << 4 | to.autoplay << 2 | _KINDS.index(to.kind), _HIGH | who])
        case Mark():
            return bytes([_MARK, _HIGH | entry])


@cache
def _decode(head: int, tail: int) -> Entry:
    seat, value = head >> 4 & 7, tail & ~_HIGH
    if head < _HIGH:
        return MoveMade(seat, _MOVES[value], _BYS[head & 3])
    if head == _MARK:
        return Mark(value)
    kind = _KINDS[head & 3]
    level = _LEVELS[value] if kind is Kind.BOT else None
    return SeatChanged(seat, Seat(kind, level, value if kind is Kind.PLAYER else None, bool(head & 4)))
