"""Statistics of a day's ranked scores, from how many players made each."""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping
from itertools import accumulate
from typing import NamedTuple

BIN_WIDTH = 10


class Bin(NamedTuple):
    low: int
    high: int
    players: int


class Scores:
    def __init__(self, players_by_score: Mapping[int, int]) -> None:
        self._scores = sorted(players_by_score)
        # Entry i is how many scored less than `_scores[i]`, and the last entry is everyone.
        self._cumulative = [0, *accumulate(players_by_score[score] for score in self._scores)]
        self.players = self._cumulative[-1]

    def rank(self, score: int) -> int:
        """Equal scores share a rank."""
        return self.players - self._below(score + 1) + 1

    def percentile(self, score: int) -> float | None:
        return 100 * self._below(score) / self.players if self.players else None

    def median(self) -> float | None:
        if not self.players:
            return None
        return (self._nth_lowest((self.players - 1) // 2) + self._nth_lowest(self.players // 2)) / 2

    def histogram(self) -> list[Bin]:
        if not self.players:
            return []
        lows = range(self._scores[0] // BIN_WIDTH * BIN_WIDTH, self._scores[-1] + 1, BIN_WIDTH)
        return [
            Bin(low, low + BIN_WIDTH - 1, self._below(low + BIN_WIDTH) - self._below(low)) for low in lows
        ]

    def _below(self, score: int) -> int:
        return self._cumulative[bisect_left(self._scores, score)]

    def _nth_lowest(self, index: int) -> int:
        return self._scores[bisect_right(self._cumulative, index) - 1]
