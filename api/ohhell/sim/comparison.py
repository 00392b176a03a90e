"""Which of two bots is better: paired games, played until a confidence sequence gives an answer.

Each board is two games on the same cards. Head to head, the two bots take alternate seats and then swap.
Against others, each in turn takes the same seat at a table of those others.
"""

import time
from collections.abc import Iterator, Sequence
from math import sqrt
from typing import Literal, TypeAlias, TypeVar

from msgspec import Struct

from ohhell.game.deal import board_seed
from ohhell.game.match.boards import ScheduledGame
from ohhell.game.match.standings import Tally, seat_results
from ohhell.game.rules import Rules
from ohhell.sim.entrants import Entrant, name_of
from ohhell.sim.games import Series, Table

T = TypeVar("T")
Verdict: TypeAlias = Literal["ahead", "behind", "too close to call"]

NEW, OLD, OTHERS = 0, 1, 2  # the places in a comparison

DEFAULT_MAX_BOARDS = 1000
MIN_BOARDS = 10  # with fewer, the differences are too far from normal for an interval
TIED_BOARDS = 200  # bots that have tied on every one of so many boards are taken to play alike
ERROR_RATE = 0.05
CLEARANCE = 0.05  # the least distance from zero to the interval's near end, as a share of its far end
MIXTURE_PRECISION = 10  # makes the sequence narrowest at about 100 boards; any value is valid


class Comparison(Struct, frozen=True):
    new: str
    old: str
    against: str | None
    difference: float | None  # points a hand, new less old; None before the first board
    ci95: tuple[float, float] | None
    verdict: Verdict  # of the new one
    hands: int  # played, in all the games
    boards: int
    seconds: float
    seed: str


def confidence_sequence(tally: Tally) -> tuple[float, float] | None:
    """An interval for `lead / hands` that holds at every number of boards at once, 95 times in 100.

    So it may be looked at after every batch, and play stopped on what it says. It inverts the sequential
    t-test that mixes over effect sizes with a normal prior (Lai's confidence sequence), and needs no known
    variance. It is about one and a half times as wide as an interval for a number of boards fixed in advance.
    """
    boards, total = tally.boards, tally.boards + MIXTURE_PRECISION
    if boards < MIN_BOARDS:
        return None
    threshold = (ERROR_RATE**2 * MIXTURE_PRECISION / total) ** (1 / boards)
    deviation = tally.standard_error * sqrt(boards - 1)
    half_width = deviation * sqrt(total * (1 - threshold) / (total * threshold - MIXTURE_PRECISION))
    return tally.lead / tally.hands - half_width, tally.lead / tally.hands + half_width


def verdict(interval: tuple[float, float] | None) -> Verdict:
    low, high = interval or (0, 0)
    return "ahead" if low > 0 else "behind" if high < 0 else "too close to call"


def is_settled(tally: Tally) -> bool:
    """Whether to stop. Were that as soon as the interval left zero, every interval would touch zero."""
    low, high = confidence_sequence(tally) or (0, 0)
    is_clear = low > CLEARANCE * high > 0 or high < CLEARANCE * low < 0
    return is_clear or (tally.boards >= TIED_BOARDS and not tally.lead_squared)


def one_copy_per_seat(new: T, old: T, against: T | None, players: int) -> list[T]:
    """What to load for a `LocalComparison`: a copy for each seat, since a bot may remember its game."""
    if against is None:
        return [new, old] * ((players + 1) // 2)
    return [new, old, *[against] * (players - 1)]


class LocalComparison:
    def __init__(
        self,
        entrants: Sequence[Entrant],
        rules: Rules,
        *,
        head_to_head: bool,
        max_boards: int = DEFAULT_MAX_BOARDS,
        max_seconds: float | None = None,
        stop_early: bool = True,
        seed: str | None = None,
    ) -> None:
        """`entrants` are as `one_copy_per_seat` lists them."""
        if max_boards < 1:
            raise ValueError(f"A comparison has at least one board, not {max_boards}.")
        self.series, self.head_to_head = Series(entrants, rules, seed), head_to_head
        self.max_boards, self.max_seconds, self.stop_early = max_boards, max_seconds, stop_early
        self.tally, self._began = Tally(), time.monotonic()

    def play(self) -> Iterator[Table]:
        """Yields each game once its board is counted, until the answer is clear or a limit is reached."""
        for boards in self.batches():
            for tables in boards:
                self.tally = self.tally.plus(self.tally_board(tables))
                yield from tables
            is_late = self.max_seconds is not None and self._seconds() >= self.max_seconds
            if is_late or (self.stop_early and is_settled(self.tally)):
                return

    def batches(self) -> Iterator[list[list[Table]]]:
        """All the boards up to the limit, played but not counted."""
        return self.series.play_boards(self.max_boards, self._set_tables)

    def result(self) -> Comparison:
        tally, entrants, players = self.tally, self.series.entrants, self.series.rules.players
        # A lead sums over pairs of seats. Against others, each bot plays only half of the hands.
        scale = (players // 2) * ((players + 1) // 2) if self.head_to_head else (players - 1) / 2
        interval = confidence_sequence(tally)
        return Comparison(
            new=name_of(entrants[NEW]),
            old=name_of(entrants[OLD]),
            against=None if self.head_to_head else name_of(entrants[OTHERS]),
            difference=tally.lead / tally.hands / scale if tally.boards else None,
            ci95=(interval[0] / scale, interval[1] / scale) if interval else None,
            verdict=verdict(interval),
            hands=tally.hands,
            boards=tally.boards,
            seconds=round(self._seconds(), 2),
            seed=self.series.seed,
        )

    def tally_board(self, tables: Sequence[Table]) -> Tally:
        """The lead is new's over old's, or against others, new's over them less old's over them."""
        lead = 0
        for table in tables:
            by_place = list(zip(table.scheduled.places, table.game.scores, strict=True))
            new, old, others = (
                [score for at, score in by_place if at == place] for place in (NEW, OLD, OTHERS)
            )
            lead += _lead(new, old) + _lead(new, others) - _lead(old, others)
        return Tally.of_board([seat_results(table.hands)[0] for table in tables], lead)

    def _set_tables(self, board: int) -> list[Table]:
        players, seed, tables = self.series.rules.players, board_seed(self.series.seed, board), []
        for rotation in (0, 1):
            if self.head_to_head:
                seated = [
                    seat ^ rotation for seat in range(players)
                ]  # neighbours in `one_copy_per_seat` swap
                places = tuple(index % 2 for index in seated)
            else:
                seated = list(range(OTHERS, OTHERS + players - 1))
                seated.insert(board % players, (NEW, OLD)[rotation])
                places = tuple(min(index, OTHERS) for index in seated)
            tables.append(self.series.table(ScheduledGame(board, rotation, seed, places), seated))
        return tables

    def _seconds(self) -> float:
        return time.monotonic() - self._began


def _lead(ours: Sequence[int], theirs: Sequence[int]) -> int:
    """The difference of scores, summed over every pair of one of ours and one of theirs."""
    return len(theirs) * sum(ours) - len(ours) * sum(theirs)
