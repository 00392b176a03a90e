"""A scoring as its table of points by bid and tricks won: all that the network and the search know of it."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ohhell.bots.masks import Floats, Reals
from ohhell.game.hand import Hand
from ohhell.game.rules import MIN_PLAYERS, Scoring

MAX_CARDS = 52 // MIN_PLAYERS


class PointsTables(NamedTuple):
    """The last axis of each array is the scoring."""

    points: Reals  # [bid, tricks won]
    unit: Reals  # about what an ordinary bid puts at stake; the network counts in these units
    made: Floats  # [bid]: what making it gains over a miss, in units
    slopes: Floats  # [slope]: see `_slopes`, in units


@lru_cache(maxsize=256)
def points_tables(hands: tuple[tuple[Scoring, int], ...], players: int) -> PointsTables:
    """For each scoring and hand size."""
    points = np.stack([_points(scoring, size) for scoring, size in hands], -1)
    # Adding a constant to every entry changes no margin, so take away the constant part of a miss's points.
    relative = points - (2 * points[1, 0] - points[2, 0])
    slopes = _slopes(relative)
    tricks = np.maximum(1, np.array([size for _, size in hands]) / players)
    bonus, per_bid, per_square, per_trick, per_error, for_zero = np.abs(slopes)
    at_stake = bonus + tricks * (per_bid + (tricks + 1) * per_square + per_trick) + 1.5 * per_error
    unit = np.maximum(1, np.maximum(at_stake, for_zero))
    made = relative.diagonal().T / unit
    return PointsTables(points, unit, made.astype(np.float32), (slopes / unit).astype(np.float32))


def unit_of(hand: Hand, size: int | None = None) -> float:
    """The unit of this hand, or of one of another size under its rules."""
    return float(points_tables(((hand.rules.scoring, size or hand.size),), hand.rules.players).unit[0])


@lru_cache(maxsize=1024)
def _points(scoring: Scoring, size: int) -> Reals:
    counts = range(MAX_CARDS + 1)
    return np.array([[scoring.points(bid, won, size) for won in counts] for bid in counts], np.float64)


def _slopes(points: Reals) -> Reals:
    """Finite differences of the table.

    Along the diagonal: the constant, linear and quadratic terms of a made bid. Off it: the gain for a trick
    and the loss for each trick of error. Last, how far a made 0 departs from the other made bids.
    """
    zero, one, two, three = (points[bid, bid] for bid in range(4))
    quadratic = (three - 2 * two + one) / 2
    linear = two - one - 3 * quadratic
    constant = one - linear - quadratic
    per_trick, per_error = points[3, 1] - points[2, 0], points[1, 0] - points[2, 0]
    return np.array([constant, linear, quadratic, per_trick, per_error, zero - constant])
