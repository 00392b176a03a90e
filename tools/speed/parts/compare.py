"""How often `ohhell compare` is wrong, and how long it takes, over runs that resample real boards."""

import time
from collections import Counter
from random import Random
from statistics import fmean, median

import numpy as np

from ohhell import bots, sim
from ohhell.client import batched
from ohhell.game.match.standings import SeatResult, Tally
from ohhell.game.seats import Level
from ohhell.sim.blas import one_blas_thread
from ohhell.sim.comparison import DEFAULT_MAX_BOARDS, LocalComparison, no_differences_yet, one_copy_per_seat
from ohhell.sim.entrants import loaded
from tools.speed.figures import Figure, percentile

RULES = sim.rules()
SLIPS, MORE_SLIPS = 0.05, 0.095  # shares of random moves, which put two bots about `GAP` apart
GAP = 0.3
RARE_SLIPS = 0.004  # so that a board seldom has two
SHARES = 0.02, 0.05, 0.2  # of boards on which similar bots differ


def measure(quick):
    boards, runs = (12, 20) if quick else (400, 400)
    hands_a_board = _hands_a_board(RULES)
    lead_a_point = no_differences_yet(RULES, head_to_head=True).scale * hands_a_board
    equal = real_leads(_careless(SLIPS, 1), _careless(SLIPS, 2), RULES, boards)
    # Between equal bots a board could as well have been reversed. Adding those makes the true mean 0.
    verdicts = Counter(resampled_run(np.concatenate([equal, -equal]), RULES, seed)[0] for seed in range(runs))
    yield Figure("Equal bots: runs with a verdict", 100 - 100 * verdicts["too close to call"] / runs, "%")

    began = time.process_time()
    apart = real_leads(_careless(SLIPS, 3), _careless(MORE_SLIPS, 4), RULES, boards)
    seconds_a_board = (time.process_time() - began) / boards
    yield Figure("Unequal bots: the difference found", apart.mean() / lead_a_point, "points a hand")
    apart += round(GAP * lead_a_point - apart.mean())
    results = [resampled_run(apart, RULES, seed) for seed in range(runs)]
    lengths, name = [length for _, length in results], f"Bots {GAP} apart"
    yield Figure(f"{name}: right verdicts", 100 * sum(each == "ahead" for each, _ in results) / runs, "%")
    yield Figure(f"{name}: hands, median", median(lengths) * hands_a_board)
    yield Figure(f"{name}: hands, 95th percentile", percentile(lengths, 95) * hands_a_board)
    yield Figure(f"{name}: CPU, median", median(lengths) * seconds_a_board, "s")

    for name, new in {"a rare slip": _careless(RARE_SLIPS, 5), "a game played at random": "random"}.items():
        leads = real_leads(new, "hard", RULES, boards)
        for share in SHARES:
            covered = coverage(leads[leads != 0], share, RULES, runs)
            yield Figure(f"{share:.0%} of boards differ, by {name}: runs covered", 100 * covered, "%")


def real_leads(new, old, rules, boards):
    """The lead on each board of a comparison that does not stop early."""
    with loaded(one_copy_per_seat(new, old, None, rules.players)) as entrants:
        comparison = LocalComparison(entrants, rules, head_to_head=True, max_boards=boards, seed="compare")
        return np.array(
            [comparison.tally_board(each).lead for batch in comparison.batches() for each in batch]
        )


def resampled_run(leads, rules, seed):
    """The verdict and the boards it took. It looks after every board, which gives the most chances to err."""
    for so_far in _board_by_board(np.random.default_rng(seed).choice(leads, DEFAULT_MAX_BOARDS), rules):
        if so_far.is_settled():
            break
    return so_far.verdict(), so_far.tally.boards


def coverage(leads, share, rules, runs, boards=DEFAULT_MAX_BOARDS):
    """The share of runs whose interval holds the truth after every board.

    A `share` of the boards are drawn from `leads`, and the rest are ties.
    """
    rng = np.random.default_rng(0)
    truth = share * leads.mean() / _hands_a_board(rules) / no_differences_yet(rules, head_to_head=True).scale

    def is_covered(run):
        intervals = (so_far.interval() for so_far in _board_by_board(run, rules))
        return all(low <= truth <= high for low, high in filter(None, intervals))

    return fmean(map(is_covered, rng.choice(leads, (runs, boards)) * (rng.random((runs, boards)) < share)))


def _board_by_board(leads, rules):
    so_far, games = no_differences_yet(rules, head_to_head=True), [SeatResult(_hands_a_board(rules), 0, 0, 0)]
    for lead in leads.tolist():
        so_far.add(Tally.of_board(games, lead, rules.players))
        yield so_far


def _hands_a_board(rules):
    return 2 * len(rules.hand_sizes)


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
