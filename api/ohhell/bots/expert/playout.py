"""Deals played to their end, with `hard` in every seat."""

import numpy as np

from ohhell.bots import hard
from ohhell.bots.batch import HandBatch
from ohhell.bots.masks import Ints, Reals


def play_out(deals: HandBatch, moves: Ints) -> Reals:
    """The points scored after each move in each deal: [seat from the mover, move, deal]."""
    start = deals.take(np.tile(np.arange(len(deals)), len(moves))).after(moves.repeat(len(deals)))
    end = start.play_out(hard.policy)
    points: Reals = end.in_bidding_order(end.points())[deals.order[:, 0]]
    return points.reshape(deals.players, len(moves), -1)
