"""Hard: the move that the network, trained by self-play, likes best."""

from collections.abc import Sequence

import numpy as np

from ohhell.bots.network.model import preferences
from ohhell.bots.network.sense import sensible_options
from ohhell.bots.network.tables import Tables, alike
from ohhell.game.cards import Move
from ohhell.game.position import Position

# Rounding differs with the size of a batch, by far less than this. A closer call is made again, alone.
NEAR_TIE = 2e-3


def choose_all(positions: Sequence[Position]) -> list[Move]:
    """Each answer is the one that its position would get alone."""
    legal = [position.legal_moves for position in positions]
    chosen = [moves[0] for moves in legal]
    for group in alike(positions, (index for index, moves in enumerate(legal) if len(moves) > 1)):
        for index, move in zip(group, _favourites([positions[index] for index in group]), strict=True):
            chosen[index] = move
    return chosen


def _favourites(positions: Sequence[Position]) -> list[Move]:
    tables = Tables.of(positions)
    moves, legal = sensible_options(tables)
    preference = preferences(tables, legal)
    favourites = tables.name(moves[preference.argmax(0), np.arange(len(tables))])
    if len(positions) > 1:
        for index in np.flatnonzero((preference > preference.max(0) - NEAR_TIE).sum(0) > 1).tolist():
            [favourites[index]] = _favourites([positions[index]])
    return favourites
