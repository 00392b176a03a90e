"""What gzip does to a batch of 256 turns: its size, and the CPU of a move through the turn loop."""

from functools import partial
from statistics import mean

from tools.speed import workloads
from tools.speed.entrants import Entrants
from tools.speed.figures import Figure
from tools.speed.stack import ohhell, side_by_side
from tools.speed.tables import FOUR_PLAYERS

MOVES_PER_ROUND = workloads.BOARDS * 4 * 2  # two in each game


def measure(quick):
    rounds = workloads.round_count(quick)
    with ohhell() as stack:
        plain, zipped = (
            Entrants(stack.port, encoding, entrants=FOUR_PLAYERS, boards=workloads.BOARDS)
            for encoding in (None, "gzip")
        )
        for entrants in plain, zipped:
            entrants.play(moves=1)  # opens the games
        costs = side_by_side(
            rounds, *((stack, partial(entrants.play, MOVES_PER_ROUND)) for entrants in (plain, zipped))
        )
    yield Figure("A batch of 256 turns", mean(plain.full_batch_sizes) / 1000, "KB")
    yield Figure("That batch with gzip", mean(zipped.full_batch_sizes) / 1000, "KB")
    yield Figure(
        "CPU of a move through the turn loop, with gzip over without", costs[1].cpu / costs[0].cpu, "times"
    )
