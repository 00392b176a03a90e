import sys

import numpy as np

from ohhell.services.competitions.arenas.ratings import SETTLED_HANDS
from tools.arena import mixed
from tools.arena.careless import CarelessBots
from tools.arena.simulation import CHECKPOINTS, Outcome, run


def main(runs=12):
    among_copies(runs)
    in_a_mixed_field()


def among_copies(runs):
    bots = CarelessBots(np.random.default_rng(0))
    outcomes = np.array([run(seed, bots.play, bots.of_random) for seed in range(1, runs + 1)])
    print(f"`random` is rated {bots.of_random:.2f}. Means of {runs} runs:\n")
    print("| Hands each | Tau | Tau, programs alone | Intervals that cover the margin | Half an interval |")
    print("|--:|--:|--:|--:|--:|")
    for hands, mean in zip(CHECKPOINTS, map(Outcome._make, outcomes.mean(axis=0)), strict=True):
        figures = f"{mean.tau:.2f} | {mean.tau_of_programs:.2f} | {mean.coverage:.1%} | {mean.half_width:.2f}"
        print(f"| {hands:,} | {figures} |")


def in_a_mixed_field(games=4000, boards=600, runs=400):
    """A rating's truth is the fit to all the games, from which each run draws its own."""
    names, played = mixed.play(games)
    in_field, margins = [each.value for each in mixed.fit(played)], mixed.margins_over_three_hard(boards)
    print("\n| Bot | Rating in this field | Margin over three `hard` |\n|---|--:|--:|")
    for name, rating, margin in zip(names, in_field, margins, strict=True):
        print(f"| {name} | {rating:+.2f} | {margin:+.2f} |")
    print("\n| Hands each | Cover the rating in this field | Cover the margin |\n|--:|--:|--:|")
    for hands in (SETTLED_HANDS, *CHECKPOINTS):
        shares = (f"{mixed.coverage(played, truths, hands, runs):.1%}" for truths in (in_field, margins))
        print(f"| {hands:,} | {' | '.join(shares)} |")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
