"""A move, and one through the turn loop, beside the same on the last release. Needs the git history."""

from tests.support.revisions import LAST_RELEASE, RELEASES
from tools.speed import workloads
from tools.speed.figures import Figure, cpu
from tools.speed.stack import ohhell, ohhell_at, side_by_side


def measure(quick):
    kinds = {"A move": workloads.single_moves, "A move through the turn loop": workloads.turn_loop}
    with ohhell() as current, ohhell_at(RELEASES[LAST_RELEASE]) as released:
        for name, workload in kinds.items():
            now, then = side_by_side(workloads.round_count(quick), workload(current), workload(released))
            yield cpu(f"{name} on {LAST_RELEASE}", then)
            yield Figure(f"{name}, now over {LAST_RELEASE}", now.cpu / then.cpu, "times")
