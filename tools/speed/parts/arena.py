"""A move in an arena: beside one in a match, and from 24 entrants to 240."""

from functools import partial

from tools.speed.connection import send
from tools.speed.entrants import ArenaEntrants, Entrants
from tools.speed.figures import Figure, cpu
from tools.speed.stack import ohhell, peak_bytes, side_by_side
from tools.speed.tables import FOUR_PLAYERS

RULES = {"hand_sizes": [5, 4, 3, 2, 1]}  # short enough for games to end, and be dealt, while it is measured
CLOCK = 3600  # so that none runs out while another workload has its round
MOVES_PER_ROUND = 8000
PATIENT = {"OHHELL_POOL_TIMEOUT": "50"}  # hundreds of calls at once can wait longer than the default allows


def measure(quick):
    rounds, few, many = (1, 8, 16) if quick else (4, 24, 240)
    with ohhell(**PATIENT) as small, ohhell(**PATIENT) as large, ohhell(**PATIENT) as of_matches:
        arenas = [(small, _arena(small, few)), (large, _arena(large, many))]
        matches = [(of_matches, _match(of_matches, clock)) for clock in (None, CLOCK)]
        workloads = [(stack, partial(each.play, MOVES_PER_ROUND)) for stack, each in arenas + matches]
        side_by_side(1, *workloads)  # deals the games
        among_few, among_many, unclocked, clocked = side_by_side(rounds, *workloads)
        read_few, read_many = side_by_side(
            10, *((stack, partial(_read, stack, each)) for stack, each in arenas)
        )
        memory = max(map(peak_bytes, large.server.pids)) / max(map(peak_bytes, small.server.pids))
    sizes = f"{many} entrants over {few}"
    yield cpu(f"A move in an arena of {few}", among_few)
    yield Figure("That over a move in a match with a clock", among_few.cpu / clocked.cpu, "times")
    yield Figure("That over a move in a match with none", among_few.cpu / unclocked.cpu, "times")
    yield Figure(f"CPU a move, {sizes}", among_many.cpu / among_few.cpu, "times")
    yield Figure(f"Time a move, {sizes}", among_many.wall / among_few.wall, "times")
    yield Figure(f"Peak memory, {sizes}", memory, "times")
    yield cpu(f"Reading the standings of {few}", read_few)
    yield cpu(f"Reading the standings of {many}", read_many)


def _arena(stack, count):
    """As if it had run for a while: all are present, and each is dealt as many games as it can have."""
    entrants = ArenaEntrants(stack.port, count, rules=RULES, turn_seconds=CLOCK)
    stack.sql("UPDATE entrants SET hands = 10000, turn_limit = 256 WHERE match_id = %s", (entrants.id,))
    return entrants


def _match(stack, clock):
    return Entrants(stack.port, entrants=FOUR_PLAYERS, rules=RULES, boards=10_000, turn_seconds=clock)


def _read(stack, entrants):
    send(stack.port, "GET", f"/v1/arenas/{entrants.id}")
    return 1
