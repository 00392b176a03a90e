"""What each legal move is worth, by the network's forecast of the tricks that would follow it."""

from dataclasses import dataclass

import numpy as np

from ohhell.bots.network.model import judge, softmax, trick_logits
from ohhell.bots.network.tables import Tables
from ohhell.game.cards import Move
from ohhell.game.position import Position


@dataclass(frozen=True, slots=True)
class Option:
    move: Move
    make_probability: float
    expected_points: float  # this seat's, in this hand


def appraise(position: Position) -> list[Option]:
    """Every legal move, best first, supposing that everyone plays as `hard` does from then on."""
    hand, tables = position.hand, Tables.of([position])
    rows, flags = tables.options()
    moves, legal = rows[:, 0], flags[:, 0]
    judged, won = judge(tables), hand.tricks_won[position.seat]
    bids = moves if hand.is_bidding else tables.bid[0].repeat(len(moves))
    counts = np.arange(tables.left + 1)
    chances = softmax(trick_logits(judged.forecast[:, 0], judged.tricks, bids - won, counts), 1)
    options = [
        _option(position, move, bid, dict(enumerate(row, won)))
        for move, bid, row in zip(
            tables.name(moves[legal]), bids[legal].tolist(), chances[legal].tolist(), strict=True
        )
    ]
    return sorted(options, key=lambda option: -option.expected_points)


def _option(position: Position, move: Move, bid: int, chances: dict[int, float]) -> Option:
    """`chances` are by the tricks that the seat ends with."""
    points = position.hand.rules.scoring.points
    expected = sum(chance * points(bid, tricks) for tricks, chance in chances.items())
    return Option(move, round(chances.get(bid, 0.0), 4), round(expected, 3))
