"""Moves tried on deals, with `hard` in every seat from then on."""

import numpy as np

from ohhell.bots import hard
from ohhell.bots.batch import HandBatch
from ohhell.bots.masks import Ints, Reals
from ohhell.bots.network.model import evaluate_distinct

HORIZON, LAMBDA = 3, 0.8  # the horizon is in the mover's turns


def play_out(deals: HandBatch, moves: Ints) -> Reals:
    """The points scored after each move in each deal: [seat from the mover, move, deal]."""
    end = _after_each(deals, moves).play_out(hard.policy)
    points: Reals = end.in_bidding_order(end.points())[deals.order[:, 0]]
    return points.reshape(deals.players, len(moves), -1)


def look_ahead(deals: HandBatch, moves: Ints) -> Reals:
    """The mover's margin in units, [move, deal], as a truncated λ-return of the network's values.

    It costs less than playing to the end, and has less variance.
    """
    batch, mover = _after_each(deals, moves), deals.order[0, 0]
    hands, returns = np.arange(len(batch)), np.zeros(len(batch))
    left_next_turn = deals.left - (not deals.is_bidding)
    while batch.left:
        options, legal = batch.options()
        rows, is_mover = legal.argmax(0), batch.order[0] == mover
        turn = left_next_turn - batch.left
        is_last_turn = turn == HORIZON - 1
        if len(asked := np.flatnonzero((legal.sum(0) > 1) | is_mover)):
            logits, values = evaluate_distinct(batch.take(asked))
            rows[asked] = np.where(legal[:, asked], logits, -np.inf).argmax(0)
            weight = LAMBDA**turn * (1 if is_last_turn else 1 - LAMBDA)
            returns[hands[asked]] += weight * values * is_mover[asked]
        if not len(going := np.flatnonzero(~(is_mover & is_last_turn))):
            break
        batch, hands = batch.take(going).after(options[rows[going], going]), hands[going]
    else:
        returns += LAMBDA**left_next_turn * batch.in_bidding_order(batch.margins())[mover]
    return returns.reshape(len(moves), -1)


def _after_each(deals: HandBatch, moves: Ints) -> HandBatch:
    return deals.take(np.tile(np.arange(len(deals)), len(moves))).after(moves.repeat(len(deals)))
