"""How often `ohhell compare` is wrong, and how long it takes, over runs that resample real boards."""

import time
from collections import Counter
from random import Random
from statistics import median

import numpy as np

from ohhell import bots, sim
from ohhell.client import batched
from ohhell.game.match.standings import Tally
from ohhell.game.seats import Level
from ohhell.sim.blas import one_blas_thread
from ohhell.sim.comparison import (
    DEFAULT_MAX_BOARDS,
    LocalComparison,
    confidence_sequence,
    is_settled,
    one_copy_per_seat,
    verdict,
)
from ohhell.sim.entrants import loaded
from tools.speed.figures import Figure, percentile

RULES = sim.rules()
HANDS_A_BOARD = 2 * len(RULES.hand_sizes)
LEAD_A_POINT = 4 * HANDS_A_BOARD  # for a difference of a point a hand, with two seats a side
SLIPS, MORE_SLIPS = 0.05, 0.095  # shares of random moves, which put two bots about `GAP` apart
GAP = 0.3


def measure(quick):
    boards, runs = (12, 20) if quick else (400, 400)
    equal = real_leads(_careless(SLIPS, 1), _careless(SLIPS, 2), RULES, boards)
    # Between equal bots a board could as well have been reversed. Adding those makes the true mean 0.
    verdicts = Counter(resampled_run(np.concatenate([equal, -equal]), seed)[0] for seed in range(runs))
    yield Figure("Equal bots: runs with a verdict", 100 - 100 * verdicts["too close to call"] / runs, "%")

    began = time.process_time()
    apart = real_leads(_careless(SLIPS, 3), _careless(MORE_SLIPS, 4), RULES, boards)
    seconds_a_board = (time.process_time() - began) / boards
    yield Figure("Unequal bots: the difference found", apart.mean() / LEAD_A_POINT, "points a hand")
    apart += round(GAP * LEAD_A_POINT - apart.mean())
    results = [resampled_run(apart, seed) for seed in range(runs)]
    lengths, name = [length for _, length in results], f"Bots {GAP} apart"
    yield Figure(f"{name}: right verdicts", 100 * sum(each == "ahead" for each, _ in results) / runs, "%")
    yield Figure(f"{name}: hands, median", median(lengths) * HANDS_A_BOARD)
    yield Figure(f"{name}: hands, 95th percentile", percentile(lengths, 95) * HANDS_A_BOARD)
    yield Figure(f"{name}: CPU, median", median(lengths) * seconds_a_board, "s")


def real_leads(new, old, rules, boards):
    """The lead on each board of a comparison that does not stop early."""
    with loaded(one_copy_per_seat(new, old, None, rules.players)) as entrants:
        comparison = LocalComparison(entrants, rules, head_to_head=True, max_boards=boards, seed="compare")
        return np.array(
            [comparison.tally_board(each).lead for batch in comparison.batches() for each in batch]
        )


def resampled_run(leads, seed):
    """The verdict and the boards it took. It looks after every board, which gives the most chances to err."""
    lead = squares = 0
    for boards, each in enumerate(np.random.default_rng(seed).choice(leads, DEFAULT_MAX_BOARDS).tolist(), 1):
        lead, squares = lead + each, squares + each * each
        # Boards of one length may each count as one hand.
        tally = Tally(
            boards, hands=boards, lead=lead, lead_squared=squares, lead_times_hands=lead, hands_squared=boards
        )
        if is_settled(tally):
            break
    return verdict(confidence_sequence(tally)), boards


def _careless(slips, seed):
    """`hard`, except for a share of random moves."""
    draw = Random(seed)

    @batched
    def move(games):
        positions = [sim.position(game) for game in games]
        with one_blas_thread():
            best = bots.choose_all(Level.HARD, positions, [0] * len(games))
        for position, move in zip(positions, best, strict=True):
            yield draw.choice(position.legal_moves) if draw.random() < slips else move

    return move
