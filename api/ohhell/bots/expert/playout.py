"""Deals played to their end, with `hard` in every seat."""

import numpy as np

from ohhell.bots.network.masks import Flags, Ints
from ohhell.bots.network.model import preferences
from ohhell.bots.network.sense import sensible_options
from ohhell.bots.network.tables import Tables

_SCRAMBLE = np.random.default_rng(0).integers(1 << 62, size=64) * 2 + 1


def play_out(deals: Tables, moves: Ints) -> Ints:
    """The bids and the tricks won after each move in each deal: [2, seat from the mover, move, deal]."""
    tables = deals.take(np.tile(np.arange(len(deals)), len(moves))).after(moves.repeat(len(deals)))
    while tables.left:
        options, legal = sensible_options(tables)
        tables = tables.after(options[_choices(tables, legal), np.arange(len(tables))])
    ending = np.array([tables.in_order(tables.bid), tables.in_order(tables.won)])
    return ending[:, deals.order[:, 0]].reshape(2, deals.players, len(moves), len(deals))


def _choices(tables: Tables, legal: Flags) -> Ints:
    """The network is spared forced moves, and is asked once where a seat sees the same at several tables."""
    choices: Ints = legal.argmax(0)
    free = np.flatnonzero(legal.sum(0) > 1)
    if len(free):
        seen = np.concatenate([tables.held[:1], tables.seats[1:].reshape(-1, len(tables)), tables.common])
        digest = _SCRAMBLE[: len(seen)] @ (seen ^ seen >> 26)  # folded, or high cards would stir few bits
        _, first, which = np.unique(digest[free], return_index=True, return_inverse=True)
        choices[free] = preferences(tables.take(free[first]), legal[:, free[first]]).argmax(0)[which]
    return choices
