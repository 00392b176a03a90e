"""A player's costliest moves, each judged on what the player could know then."""

from collections.abc import Sequence
from dataclasses import dataclass

from ohhell.bots import hard
from ohhell.bots.advice import appraise
from ohhell.bots.points import unit_of
from ohhell.game.cards import Move
from ohhell.game.position import Position

# As a share of what a bid puts at stake: half a point in Oh Hell. The forecast is no finer than this.
NEGLIGIBLE = 0.04


@dataclass(frozen=True, slots=True)
class Mistake:
    position: Position
    played: Move
    better: Move
    cost: float  # in expected points


def costliest(decisions: Sequence[tuple[Position, Move]], limit: int = 10) -> list[Mistake]:
    """The better move is `hard`'s, so a player who followed its advice is never faulted."""
    advised = hard.choose_all([position for position, _ in decisions])
    mistakes = [
        Mistake(position, played, better, cost)
        for (position, played), better in zip(decisions, advised, strict=True)
        if played != better and (cost := _cost(position, played, better))
    ]
    return sorted(mistakes, key=lambda mistake: -mistake.cost)[:limit]


def _cost(position: Position, played: Move, better: Move) -> float:
    points = {option.move: option.expected_points for option in appraise(position)}
    cost = points[better] - points[played]
    return round(cost, 2) if cost >= NEGLIGIBLE * unit_of(position.hand) else 0
