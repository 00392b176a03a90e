"""What each legal move is worth, by the network's forecast of the tricks and the margin that would follow."""

from dataclasses import dataclass

import numpy as np

from ohhell.bots.batch import HandBatch
from ohhell.bots.masks import ABOVE, BEATERS, BIT, SUIT, Flags, Ints, numbers_in
from ohhell.bots.network.model import evaluate, softmax, trick_logits
from ohhell.game.cards import Move
from ohhell.game.position import Position


@dataclass(frozen=True, slots=True)
class Option:
    move: Move
    make_probability: float
    expected_points: float  # this seat's, in this hand
    expected_margin: float  # those less the mean of the others'


def appraise(position: Position) -> list[Option]:
    """Every legal move, most points first, supposing that everyone plays as `hard` does from then on."""
    batch = HandBatch.of([position])
    options, is_legal = batch.options()
    moves, legal = options[:, 0], is_legal[:, 0]
    outputs, won, more = evaluate(batch), batch.won[0, 0], np.arange(batch.left + 1)
    bids = moves if batch.is_bidding else batch.bid[0].repeat(len(moves))
    logits = trick_logits(outputs.forecast[..., 0], outputs.tricks, bids - won, more)
    chances = softmax(np.where(_possible(batch, more), logits, -np.inf), 1)
    made = (chances * (won + more == bids[:, None])).sum(1)
    points = (chances * batch.scorings.points[bids[:, None], won + more, 0]).sum(1)

    # Of moves that are worth the same, the one that `hard` prefers comes first.
    rows = [row for row in np.argsort(-outputs.logits[:, 0]) if legal[row]]
    advantage = outputs.advantage[:, 0]
    margins = (outputs.value + advantage - advantage[rows[0]]) * batch.scorings.unit
    names = batch.decode(moves)
    appraised = [
        Option(
            names[row],
            round(float(made[row]), 4),
            round(float(points[row]), 3),
            round(float(margins[row]), 3),
        )
        for row in rows
    ]
    return sorted(appraised, key=lambda option: -option.expected_points)


def _possible(batch: HandBatch, more: Ints) -> Flags:
    """By move and count of further tricks. A softmax rules nothing out, but sure tricks are sure."""
    cards, unseen = numbers_in(batch.held[0]), batch.unseen()
    top_trump = (BIT[cards] & SUIT[batch.trump] != 0) & (ABOVE[cards] & unseen == 0)
    least, most = top_trump.sum(), batch.left
    if not batch.is_bidding:
        beats_best = BIT[cards] & BEATERS[batch.trump, batch.best] != 0
        stays_best = (batch.place == batch.players - 1) | (BEATERS[batch.trump, cards] & unseen == 0)
        least, most = least - top_trump + (beats_best & stays_best), most - 1 + beats_best
    possible: Flags = (least <= more) & (more <= most)
    return possible
