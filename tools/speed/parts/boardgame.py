"""A move beside one on boardgame.io 0.50 with bgio-postgres. Needs Node and npm."""

from tools.speed import rounds
from tools.speed.boardgame import boardgame
from tools.speed.figures import Figure, cpu
from tools.speed.stack import ohhell, side_by_side


def measure(quick):
    with boardgame() as rival, ohhell() as stack:
        theirs, single, looped = side_by_side(
            rounds.how_many(quick), rival, rounds.single_moves(stack), rounds.turn_loop(stack)
        )
    yield cpu("A move on boardgame.io", theirs)
    yield Figure("That over a move here", theirs.cpu / single.cpu, "times", at_least=3)
    yield Figure("That over a move through the turn loop", theirs.cpu / looped.cpu, "times", at_least=20)
