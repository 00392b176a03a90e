"""A player's costliest moves, each judged on what the player could know then."""

from collections.abc import Sequence
from dataclasses import dataclass

from ohhell.bots.advice import appraise
from ohhell.bots.network.tables import unit
from ohhell.game.cards import Move
from ohhell.game.position import Position

# As a share of what a bid puts at stake: half a point in Oh Hell. The forecasts are no finer than this.
NEGLIGIBLE = 0.04


@dataclass(frozen=True, slots=True)
class Mistake:
    position: Position
    played: Move
    better: Move
    cost: float  # in expected points


def costliest(decisions: Sequence[tuple[Position, Move]], limit: int = 10) -> list[Mistake]:
    mistakes = filter(None, (_mistake(position, played) for position, played in decisions))
    return sorted(mistakes, key=lambda mistake: -mistake.cost)[:limit]


def _mistake(position: Position, played: Move) -> Mistake | None:
    if len(position.legal_moves) == 1:
        return None
    options, rules = appraise(position), position.hand.rules
    best, chosen = options[0], next(option for option in options if option.move == played)
    cost = best.expected_points - chosen.expected_points
    if cost < NEGLIGIBLE * unit(rules.scoring, position.hand.size, rules.players):
        return None
    return Mistake(position, played, best.move, round(cost, 2))
