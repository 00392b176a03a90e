"""A durable move with four outside players, beside a bare Flask route on the same stack."""

from tools.speed import workloads
from tools.speed.bare import bare_stack
from tools.speed.figures import Figure, cpu
from tools.speed.stack import ohhell, side_by_side


def measure(quick):
    with ohhell() as stack, bare_stack() as bare_route:
        move, bare = side_by_side(workloads.round_count(quick), workloads.single_moves(stack), bare_route)
    yield cpu("A move", move)
    yield cpu("The bare stack", bare)
    yield Figure("A move over the bare stack", move.cpu / bare.cpu, "times")
