"""What each legal move is worth, by the network's forecast of the tricks that would follow it."""

from dataclasses import dataclass

import numpy as np

from ohhell.bots.batch import HandBatch
from ohhell.bots.masks import ABOVE, BEATERS, BIT, SUIT, Flags, Ints, numbers_in
from ohhell.bots.network.model import judge, softmax, trick_logits
from ohhell.game.cards import Move
from ohhell.game.position import Position

# Self-play seldom tries a card that the network hates, so its forecast is too kind to one. Past this gap in
# preference, each further step takes so much from the log-odds of making the bid.
HATED, DOUBT = 7.0, 0.045


@dataclass(frozen=True, slots=True)
class Option:
    move: Move
    make_probability: float
    expected_points: float  # this seat's, in this hand


def appraise(position: Position) -> list[Option]:
    """Every legal move, best first, supposing that everyone plays as `hard` does from then on."""
    hand, table = position.hand, HandBatch.of([position])
    rows, flags = table.options()
    moves, legal = rows[:, 0], flags[:, 0]
    judged, won, more = judge(table), hand.tricks_won[position.seat], np.arange(table.left + 1)
    bids = moves if hand.is_bidding else table.bid[0].repeat(len(moves))
    logits = trick_logits(judged.forecast[:, 0], judged.tricks, bids - won, more)
    makes_bid, preference = won + more == bids[:, None], judged.preference[:, 0]
    if not hand.is_bidding:
        logits -= DOUBT * (preference[legal].max() - preference - HATED).clip(0)[:, None] * makes_bid
    chances = softmax(np.where(_possible(table, more), logits, -np.inf), 1)
    made = (chances * makes_bid).sum(1)
    points = (chances * table.scorings.points[bids[:, None], won + more, 0]).sum(1)
    names = table.decode(moves)
    # Of moves that are worth the same, the one that `hard` prefers comes first.
    options = [
        Option(names[row], round(float(made[row]), 4), round(float(points[row]), 3))
        for row in np.argsort(-preference)
        if legal[row]
    ]
    return sorted(options, key=lambda option: -option.expected_points)


def _possible(table: HandBatch, more: Ints) -> Flags:
    """By move and count of further tricks. The network never says never, but sure tricks are sure."""
    cards = numbers_in(table.held[0])
    top_trump = (BIT[cards] & SUIT[table.trump] != 0) & (ABOVE[cards] & table.unseen() == 0)
    least, most = top_trump.sum(), table.left
    if not table.is_bidding:
        takes_lead = BIT[cards] & BEATERS[table.trump, table.best] != 0
        keeps_lead = (table.place == table.players - 1) | (BEATERS[table.trump, cards] & table.unseen() == 0)
        least, most = least - top_trump + (takes_lead & keeps_lead), most - 1 + takes_lead
    possible: Flags = (least <= more) & (more <= most)
    return possible
