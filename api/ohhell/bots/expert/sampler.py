"""Deals that fit what a seat has seen: the voids, and the bids and plays as the network would make them.

A seat's moves depend on its own cards alone, so the seats are dealt one at a time: many hands are tried for
each, weighed by how likely they make its moves, and drawn again by weight before the next seat is dealt.
"""

from math import comb
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ohhell.bots.network.masks import BIT, NUMBER, Ints, mask_of, numbers_in
from ohhell.bots.network.model import preferences, softmax
from ohhell.bots.network.tables import Tables
from ohhell.game.hand import Hand
from ohhell.game.position import Position

Shares: TypeAlias = NDArray[np.float64]

SHARPNESS = 1.5  # of the network's preferences, as a model of the other players
SLIPS = 0.03  # the chance of a move that it can't explain: people make them, and no deal is ruled out by one

_WAYS = np.array([[comb(cards, held) for cards in range(53)] for held in range(18)], np.float64)


class Clue(NamedTuple):
    before: Tables  # one table, with the mover on turn
    move: int


class Sampler:
    def __init__(self, position: Position, rng: np.random.Generator) -> None:
        self.rng, self.table = rng, Tables.of([position])
        self.unseen = mask_of(position.unseen)
        self.clues = _clues(position.hand)
        self.allowed = self.unseen & ~self.table.void[:, 0]
        self.holds = position.hand.size - np.bitwise_count(self.table.played[:, 0]).astype(np.int64)

    def draw(self, tries: int, count: int) -> tuple[Tables, Shares] | None:
        """Up to `count` different deals, and the share of each. None if no try fitted the voids."""
        held, weights = self.table.held.repeat(tries, 1), np.ones(tries)
        # The seat with the fewest cards open to it goes first, so that later ones are seldom left short.
        waiting = sorted(range(1, self.table.players), key=lambda seat: int(self.allowed[seat]).bit_count())
        while waiting:
            seat = waiting.pop(0)
            held = held[:, _resample(weights, tries, self.rng)]
            held[seat], weights = self._deal(seat, self.allowed[seat] & ~held.sum(0))
            for later in waiting:
                weights *= np.bitwise_count(self.allowed[later] & ~held.sum(0)) >= self.holds[later]
            if not weights.any():
                return None
            self._weigh(seat, held[seat], weights)
        held, repeats = np.unique(held[:, _resample(weights, count, self.rng)], axis=1, return_counts=True)
        deals = self.table.take(np.zeros(len(repeats), np.int64))
        deals.held[:] = held
        return deals, repeats / count

    def _deal(self, seat: int, free: Ints) -> tuple[Ints, Shares]:
        """A random hand from each set of free cards, and how many hands it stands for."""
        holds = self.holds[seat]
        if not holds:
            return np.zeros_like(free), np.ones(len(free))
        bits = BIT[numbers_in(self.allowed[seat : seat + 1])[:, 0]]
        lots = self.rng.random((len(free), len(bits))) + (free[:, None] & bits == 0)
        return bits[lots.argsort(1)[:, :holds]].sum(1), _WAYS[holds, np.bitwise_count(free)]

    def _weigh(self, seat: int, hands: Ints, weights: Shares) -> None:
        for before, move in reversed(self.clues[self.table.order[seat, 0]]):
            # Most of the light hands are dropped and the rest made heavier, which spares the network.
            light = weights.sum() / np.count_nonzero(weights) / 2
            weights[:] = np.where(
                weights > self.rng.random(len(weights)) * light, np.maximum(weights, light), 0
            )
            alive = np.flatnonzero(weights)
            different, which = np.unique(hands[alive], return_inverse=True)
            played_since = self.table.played[seat] & ~before.played[0]
            weights[alive] *= _likelihood(before, different | played_since, move)[which]


def _clues(hand: Hand) -> list[list[Clue]]:
    """Every move so far, by the mover's place in the bidding."""
    players = hand.rules.players
    start = Hand.begin(hand.rules, hand.number, hand.size, hand.dealer, hand.turn_up, hand.trump)
    table = Tables.of([Position(start, (), ())])
    table.left = hand.size
    bids = (hand.bids[(start.turn + place) % players] for place in range(players))
    clues: list[list[Clue]] = [[] for _ in range(players)]
    for move in [bid for bid in bids if bid is not None] + [NUMBER[card] for _, card, _ in hand.plays()]:
        clues[table.order[0, 0]].append(Clue(table, move))
        table = table.after(np.array([move]))
    return clues


def _likelihood(before: Tables, hands: Ints, move: int) -> Shares:
    tables = before.take(np.zeros(len(hands), np.int64))
    tables.held[0] = hands
    moves, legal = tables.options()
    chances = legal / legal.sum(0)
    free = np.flatnonzero(legal.sum(0) > 1)
    if len(free):
        preference = preferences(tables.take(free), legal[:, free])
        chances[:, free] = SLIPS * chances[:, free] + (1 - SLIPS) * softmax(SHARPNESS * preference, 0)
    likelihood: Shares = (chances * (moves == move)).sum(0)
    return likelihood


def _resample(weights: Shares, count: int, rng: np.random.Generator) -> Ints:
    """Indexes in proportion to their weights, drawn at even steps so that few are lost to chance."""
    edges = weights.cumsum()
    steps: Shares = (np.arange(1, count + 1) - rng.random()) / count * edges[-1]
    return np.searchsorted(edges, steps)
