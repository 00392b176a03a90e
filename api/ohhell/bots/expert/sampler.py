"""Deals that fit what a seat has seen: the voids, and the bids and plays as the network would make them.

A seat's moves depend on its own cards alone, so the seats are dealt one at a time: many hands are tried for
each, weighed by how likely they make its moves, and drawn again by weight before the next seat is dealt.
Each draw teaches the next which cards to try.
"""

from typing import NamedTuple

import numpy as np

from ohhell.bots.batch import HandBatch
from ohhell.bots.expert.hunch import Hunch
from ohhell.bots.masks import NUMBER, Ints, Reals
from ohhell.bots.network.model import policy_logits, softmax
from ohhell.game.hand import Hand
from ohhell.game.position import Position

SHARPNESS = 2.0  # of the network's preferences, as a model of the other players
SLIPS = 0.02  # the chance of a move that it can't explain: people make them, and no deal is ruled out by one


class Clue(NamedTuple):
    before: HandBatch  # one table, with the mover on turn
    move: int


class Sampler:
    def __init__(self, position: Position, rng: np.random.Generator) -> None:
        self.rng, self.table = rng, HandBatch.of([position])
        self.clues = _clues(position.hand)
        self.allowed = self.table.unseen() & ~self.table.void[:, 0]
        self.holds = position.hand.size - np.bitwise_count(self.table.played[:, 0]).astype(np.int64)
        self.hunches = [*map(Hunch, self.allowed, self.holds)]

    def draw(self, tries: int, count: int) -> tuple[HandBatch, Reals] | None:
        """Up to `count` different deals, and the share of each. None if no try fitted the voids."""
        held = self.table.held.repeat(tries, 1)
        # The seat with the fewest cards open to it goes first, so that later ones are seldom left short.
        waiting = sorted(range(1, self.table.players), key=lambda seat: int(self.allowed[seat]).bit_count())
        while waiting:
            seat = waiting.pop(0)
            free = self.allowed[seat] & ~held.sum(0)
            deals, hands = self._match(seat, free, tries if waiting else count)
            held = held[:, deals]
            held[seat] = hands
            for later in waiting:
                held = held[:, np.bitwise_count(self.allowed[later] & ~held.sum(0)) >= self.holds[later]]
            if not held.size:
                return None
        held, repeats = np.unique(held, axis=1, return_counts=True)
        tables = self.table.take(np.zeros(len(repeats), np.int64))
        tables.held[:] = held
        return tables, repeats / count

    def _weigh(self, seat: int, hands: Ints) -> tuple[Ints, Reals]:
        """The different hands that explain the seat's moves, and how well."""
        hands, repeats = np.unique(hands, return_counts=True)
        weights = repeats.astype(np.float64)
        for before, move in reversed(self.clues[self.table.order[seat, 0]]):
            played_since = self.table.played[seat] & ~before.played[0]
            weights *= _likelihood(before, hands | played_since, move)
            # Most of the light hands are dropped and the rest made heavier, which spares the network.
            light = weights.mean() / 2
            kept = weights >= self.rng.random(len(weights)) * light
            hands, weights = hands[kept], np.maximum(weights[kept], light)
        return hands, weights

    def _match(self, seat: int, free: Ints, count: int) -> tuple[Ints, Ints]:
        """Pairs of a deal and a hand. A good hand is dear, so it may join any deal with its cards `free`."""
        hunch = self.hunches[seat]
        tried, total_odds = hunch.deal(free, self.rng)
        hands, weights = self._weigh(seat, tried)
        fits = hands[:, None] & ~free == 0
        choices, chance_of_trying = fits.sum(1), hunch.odds(hands) * (fits @ (1 / total_odds))
        drawn = _resample(weights * choices / chance_of_trying, count, self.rng)
        pairs = np.flatnonzero(fits)[(choices.cumsum() - choices)[drawn] + self.rng.integers(choices[drawn])]
        hunch.learn(free, hands[drawn])
        return pairs % len(free), hands[drawn]


def _clues(hand: Hand) -> list[list[Clue]]:
    """Every move so far, by the mover's place in the bidding."""
    players = hand.rules.players
    start = Hand.begin(hand.rules, hand.number, hand.size, hand.dealer, hand.turn_up, hand.trump)
    table = HandBatch.of([Position(start, (), ())])
    table.left = hand.size
    bids = (hand.bids[(start.turn + place) % players] for place in range(players))
    clues: list[list[Clue]] = [[] for _ in range(players)]
    for move in [bid for bid in bids if bid is not None] + [NUMBER[card] for _, card, _ in hand.plays()]:
        clues[table.order[0, 0]].append(Clue(table, move))
        table = table.after(np.array([move]))
    return clues


def _likelihood(before: HandBatch, hands: Ints, move: int) -> Reals:
    tables = before.take(np.zeros(len(hands), np.int64))
    tables.held[0] = hands
    moves, legal = tables.options()
    chances = legal / legal.sum(0)
    free = np.flatnonzero(legal.sum(0) > 1)
    if len(free):
        preference = policy_logits(tables.take(free), legal[:, free])
        chances[:, free] = SLIPS * chances[:, free] + (1 - SLIPS) * softmax(SHARPNESS * preference, 0)
    likelihood: Reals = (chances * (moves == move)).sum(0)
    return likelihood


def _resample(weights: Reals, count: int, rng: np.random.Generator) -> Ints:
    """Indexes in proportion to their weights, drawn at even steps so that few are lost to chance."""
    edges = weights.cumsum()
    steps: Reals = (np.arange(1, count + 1) - rng.random()) / count * edges[-1]
    return np.searchsorted(edges, steps)
