"""A durable move with four outside players, beside the stack's floor."""

from tools.speed import rounds
from tools.speed.figures import Figure, cpu
from tools.speed.floor import floor
from tools.speed.stack import ohhell, side_by_side


def measure(quick):
    with ohhell() as stack, floor() as bare_route:
        move, bare = side_by_side(rounds.how_many(quick), rounds.single_moves(stack), bare_route)
    yield cpu("A move", move)
    yield cpu("The floor", bare)
    yield Figure("A move over the floor", move.cpu / bare.cpu, "times", at_most=1.4)
