"""A match's time and memory, from 100 boards to 1,000."""

from functools import partial

from tools.speed.entrants import AGAINST_HARD, Entrants
from tools.speed.figures import Figure
from tools.speed.stack import ohhell, peak_bytes, side_by_side

# Short games leave more of the cost to what could grow: opening games, finding turns and keeping results.
RULES = {"hand_sizes": [2, 1]}
MOVES_PER_BOARD = 20  # the outside bot's: two bids and three cards, in each of four rotations


def measure(quick):
    few, many = (20, 60) if quick else (100, 1000)
    with ohhell() as small, ohhell() as large:
        for stack in (small, large):
            _match(stack, 2).play()  # to warm it up
        short, long = side_by_side(
            many // few,
            (small, lambda: _match(small, few).play()),
            (large, partial(_match(large, many).play, moves=few * MOVES_PER_BOARD)),
        )
        memory = _peak(large) / _peak(small)
    sizes = f"in a match of {many:,} over one of {few:,}"
    yield Figure(f"Time a board, {sizes}", long.wall / short.wall, "times")
    yield Figure(f"CPU a board, {sizes}", long.cpu / short.cpu, "times")
    yield Figure(f"Peak memory, {sizes}", memory, "times")


def _match(stack, boards):
    return Entrants(stack.port, entrants=AGAINST_HARD, rules=RULES, boards=boards)


def _peak(stack):
    return max(map(peak_bytes, stack.server.pids))
