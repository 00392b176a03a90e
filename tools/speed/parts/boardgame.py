"""A move beside one on boardgame.io 0.50 with bgio-postgres. Needs Node and npm."""

from tools.speed import workloads
from tools.speed.boardgame import boardgame
from tools.speed.figures import Figure, cpu
from tools.speed.stack import ohhell, side_by_side


def measure(quick):
    with boardgame() as boardgame_io, ohhell() as stack:
        theirs, ours = side_by_side(workloads.round_count(quick), boardgame_io, workloads.single_moves(stack))
    yield cpu("A move on boardgame.io", theirs)
    yield Figure("That over a move here", theirs.cpu / ours.cpu, "times")
