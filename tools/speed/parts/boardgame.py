"""A move beside one on boardgame.io 0.50 with bgio-postgres. Needs Node and npm."""

from tools.speed import workloads
from tools.speed.boardgame import boardgame
from tools.speed.figures import Figure, cpu
from tools.speed.stack import ohhell, side_by_side


def measure(quick):
    with boardgame() as boardgame_io, ohhell() as stack:
        theirs, single, looped = side_by_side(
            workloads.round_count(quick),
            boardgame_io,
            workloads.single_moves(stack),
            workloads.turn_loop(stack),
        )
    yield cpu("A move on boardgame.io", theirs)
    yield Figure("That over a move here", theirs.cpu / single.cpu, "times")
    yield Figure("That over a move through the turn loop", theirs.cpu / looped.cpu, "times")
