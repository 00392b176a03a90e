import sys

import numpy as np

from tools.arena.careless import CarelessBots
from tools.arena.simulation import CHECKPOINTS, Outcome, run


def main(runs=12):
    bots = CarelessBots(np.random.default_rng(0))
    outcomes = np.array([run(seed, bots.play, bots.of_random) for seed in range(1, runs + 1)])
    print(f"`random` is rated {bots.of_random:.2f}. Means of {runs} runs:\n")
    print("| Hands each | Tau | Tau, programs alone | Intervals that cover | Half an interval |")
    print("|--:|--:|--:|--:|--:|")
    for hands, mean in zip(CHECKPOINTS, map(Outcome._make, outcomes.mean(axis=0)), strict=True):
        figures = f"{mean.tau:.2f} | {mean.tau_of_programs:.2f} | {mean.coverage:.1%} | {mean.half_width:.2f}"
        print(f"| {hands:,} | {figures} |")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
