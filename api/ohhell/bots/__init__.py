"""The bots: a position in, a move out. One module a level."""

from collections.abc import Sequence

from ohhell.bots import easy, expert, hard, medium
from ohhell.game.cards import Move
from ohhell.game.position import Position
from ohhell.game.seats import Level

_ONE_AT_A_TIME = {Level.EASY: easy.choose, Level.MEDIUM: medium.choose, Level.EXPERT: expert.choose}


def choose(level: Level, position: Position, luck: int = 0) -> Move:
    """One position has one answer, except at `random`, which draws on `luck`."""
    return choose_all(level, [position], [luck])[0]


def choose_all(level: Level, positions: Sequence[Position], lucks: Sequence[int]) -> list[Move]:
    """The moves that `choose` would give, and at `hard` much sooner."""
    if level is Level.HARD:
        return hard.choose_all(positions)
    if level is Level.RANDOM:
        choices = [position.legal_moves for position in positions]
        return [moves[luck % len(moves)] for moves, luck in zip(choices, lucks, strict=True)]
    return [_ONE_AT_A_TIME[level](position) for position in positions]
