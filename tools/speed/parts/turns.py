"""A move through a match's turn loop, beside a single POST."""

from tools.speed import workloads
from tools.speed.figures import Figure, cpu
from tools.speed.stack import ohhell, side_by_side


def measure(quick):
    with ohhell() as stack:
        looped, single = side_by_side(
            workloads.round_count(quick), workloads.turn_loop(stack), workloads.single_moves(stack)
        )
    yield cpu("A move through the turn loop", looped)
    yield Figure("A single move over one through the turn loop", single.cpu / looped.cpu, "times")
