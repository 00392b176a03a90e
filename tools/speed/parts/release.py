"""A move, and one through the turn loop, beside the same on release 0.1.0. Needs the git history."""

from tools.speed import workloads
from tools.speed.figures import Figure, cpu
from tools.speed.stack import ohhell, ohhell_at, side_by_side

RELEASE, REVISION = "0.1.0", "8ecec12"


def measure(quick):
    kinds = {"A move": workloads.single_moves, "A move through the turn loop": workloads.turn_loop}
    with ohhell() as current, ohhell_at(REVISION) as released:
        for name, workload in kinds.items():
            now, then = side_by_side(workloads.round_count(quick), workload(current), workload(released))
            yield cpu(f"{name} on {RELEASE}", then)
            yield Figure(f"{name}, now over {RELEASE}", now.cpu / then.cpu, "times")
