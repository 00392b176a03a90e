"""Hard: the move that the network, trained by self-play, likes best."""

from collections.abc import Sequence

import numpy as np

from ohhell.bots.batch import HandBatch, group_by_shape
from ohhell.bots.masks import Ints
from ohhell.bots.network.model import evaluate_distinct, policy_logits
from ohhell.game.cards import Move
from ohhell.game.position import Position

# Rounding differs with the size of a batch, by far less than this. A closer call is made again, alone.
NEAR_TIE = 2e-3


def choose_all(positions: Sequence[Position]) -> list[Move]:
    """Each answer is the one that its position would get alone."""
    legal = [position.legal_moves for position in positions]
    chosen = [moves[0] for moves in legal]
    for group in group_by_shape(positions, (index for index, moves in enumerate(legal) if len(moves) > 1)):
        for index, move in zip(group, _best_moves([positions[index] for index in group]), strict=True):
            chosen[index] = move
    return chosen


def policy(batch: HandBatch) -> Ints:
    """Its move in each hand, for playouts. Here a near tie may fall either way with the size of the batch."""
    moves, legal = batch.options()
    rows = legal.argmax(0)
    free = np.flatnonzero(legal.sum(0) > 1)
    if len(free):
        logits, _ = evaluate_distinct(batch.take(free))
        rows[free] = np.where(legal[:, free], logits, -np.inf).argmax(0)
    chosen: Ints = moves[rows, np.arange(len(batch))]
    return chosen


def _best_moves(positions: Sequence[Position]) -> list[Move]:
    batch = HandBatch.of(positions)
    moves, legal = batch.options()
    logits = policy_logits(batch, legal)
    best = batch.decode(moves[logits.argmax(0), np.arange(len(batch))])
    if len(positions) > 1:
        for index in np.flatnonzero((logits > logits.max(0) - NEAR_TIE).sum(0) > 1).tolist():
            [best[index]] = _best_moves([positions[index]])
    return best
