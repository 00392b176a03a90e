"""Whether advice comes true."""

from collections import defaultdict
from collections.abc import Sequence
from random import Random
from statistics import fmean
from typing import NamedTuple

import numpy as np

from ohhell.bots import hard
from ohhell.bots.advice import Option, appraise
from ohhell.bots.batch import HandBatch, shape
from ohhell.bots.masks import NUMBER, mask_of
from ohhell.game.cards import Move
from ohhell.game.game import Game


class Trial(NamedTuple):
    """What advice said of a move, and what came of it with `hard` playing the hand out."""

    option: Option
    made: bool
    margin: float


class Bin(NamedTuple):
    said: float
    came: float
    size: int


def trials(turns: Sequence[tuple[Game, Move]], other_moves: bool) -> list[Trial]:
    """Of each turn's move or, with `other_moves`, of another legal one drawn at random."""
    groups, random, tried = defaultdict(list), Random(0), []
    for game, move in turns:
        options = [option for option in appraise(game.position) if (option.move != move) == other_moves]
        place = len(game.hand.on_table), game.hand.bids.count(None)
        groups[shape(game.position), place].append((game, random.choice(options)))
    for group in groups.values():
        games, options = zip(*group, strict=True)
        start = face_up(games)
        end = start.after(np.array([NUMBER.get(each.move, each.move) for each in options])).play_out(
            hard.policy
        )
        mover = start.order[0], np.arange(len(start))
        margins = end.in_bidding_order(end.margins())[mover] * end.scorings.unit[end.scoring]
        tried += map(
            Trial, options, end.in_bidding_order(end.bid == end.won)[mover].tolist(), margins.tolist()
        )
    return tried


def by_probability(tried: Sequence[Trial]) -> list[Bin]:
    """For each tenth of the range of `make_probability`."""
    tenths = defaultdict(list)
    for option, made, _ in tried:
        tenths[min(int(option.make_probability * 10), 9)].append((option.make_probability, made))
    return [_bin(pairs) for _, pairs in sorted(tenths.items())]


def by_margin(tried: Sequence[Trial]) -> list[Bin]:
    """For each fifth of the trials, in order of `expected_margin`."""
    pairs = sorted((option.expected_margin, margin) for option, _, margin in tried)
    return [_bin(fifth) for fifth in np.array_split(pairs, 5)]


def face_up(games: Sequence[Game]) -> HandBatch:
    """With every seat's cards."""
    batch = HandBatch.of([game.position for game in games])
    for row in range(1, batch.players):
        batch.held[row] = [mask_of(game.cards((game.hand.turn + row) % batch.players)) for game in games]
    return batch


def _bin(pairs: Sequence[tuple[float, float]]) -> Bin:
    return Bin(*map(fmean, zip(*pairs, strict=True)), len(pairs))
