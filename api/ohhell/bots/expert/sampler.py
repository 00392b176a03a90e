"""Deals that fit what a seat has seen: the voids, and the bids and plays as the network would make them.

Sequential importance resampling, one seat at a time, since a seat's moves depend on its own cards alone. Many
holdings are proposed for the seat, weighted by the likelihood of its moves, and resampled before the next
seat is dealt. Each draw fits the proposal for the next.
"""

from typing import NamedTuple

import numpy as np

from ohhell.bots.batch import HandBatch
from ohhell.bots.expert.proposal import Proposal
from ohhell.bots.masks import NUMBER, Ints, Reals
from ohhell.bots.network.model import policy_logits, softmax
from ohhell.game.hand import Hand
from ohhell.game.position import Position

# The model of the other players: the network's policy, and now and then any legal move. People don't play as
# `hard` does, so no move rules a deal out.
TEMPERATURE, RANDOM_MOVES = 0.8, 0.03


class Observation(NamedTuple):
    before: HandBatch  # one hand, with the mover on turn
    move: int


class Sampler:
    def __init__(self, position: Position, rng: np.random.Generator) -> None:
        self.rng, self.view = rng, HandBatch.of([position])
        self.observations = _observations(position.hand)
        self.allowed = self.view.unseen() & ~self.view.void[:, 0]
        self.holds = position.hand.size - np.bitwise_count(self.view.played[:, 0]).astype(np.int64)
        self.proposals = [*map(Proposal, self.allowed, self.holds)]

    def draw(self, tries: int, count: int) -> tuple[HandBatch, Reals] | None:
        """Up to `count` different deals, with weights that add up to 1. None if no try fitted the voids."""
        held = self.view.held.repeat(tries, 1)
        # The seat with the fewest cards open to it goes first, so that later ones are seldom left short.
        waiting = sorted(range(1, self.view.players), key=lambda seat: int(self.allowed[seat]).bit_count())
        while waiting:
            seat = waiting.pop(0)
            free = self.allowed[seat] & ~held.sum(0)
            deals, holdings = self._deal_to(seat, free, tries if waiting else count)
            held = held[:, deals]
            held[seat] = holdings
            for later in waiting:
                held = held[:, np.bitwise_count(self.allowed[later] & ~held.sum(0)) >= self.holds[later]]
            if not held.size:
                return None
        held, repeats = np.unique(held, axis=1, return_counts=True)
        batch = self.view.take(np.zeros(len(repeats), np.int64))
        batch.held[:] = held
        return batch, repeats / count

    def _deal_to(self, seat: int, free: Ints, count: int) -> tuple[Ints, Ints]:
        """Pairs of a deal and a holding. A holding is costly to weigh, so it joins any deal it fits."""
        proposal = self.proposals[seat]
        proposed, total_odds = proposal.draw(free, self.rng)
        holdings, weights = self._weigh(seat, proposed)
        fits = holdings[:, None] & ~free == 0
        choices, chance_proposed = fits.sum(1), proposal.odds(holdings) * (fits @ (1 / total_odds))
        drawn = _resample(weights * choices / chance_proposed, count, self.rng)
        pairs = np.flatnonzero(fits)[(choices.cumsum() - choices)[drawn] + self.rng.integers(choices[drawn])]
        proposal.fit(free, holdings[drawn])
        return pairs % len(free), holdings[drawn]

    def _weigh(self, seat: int, holdings: Ints) -> tuple[Ints, Reals]:
        """The different holdings, and the likelihood of the seat's moves with each."""
        holdings, repeats = np.unique(holdings, return_counts=True)
        weights = repeats.astype(np.float64)
        # The bid says most, and then the latest plays.
        observations = self.observations[self.view.order[seat, 0]]
        for before, move in observations[:1] + observations[:0:-1]:
            played_since = self.view.played[seat] & ~before.played[0]
            weights *= _likelihood(before, holdings | played_since, move)
            # Rejection control: most light ones are dropped and the rest made heavier, to spare the network.
            light = weights.mean() / 2
            kept = weights >= self.rng.random(len(weights)) * light
            holdings, weights = holdings[kept], np.maximum(weights[kept], light)
        return holdings, weights


def _observations(hand: Hand) -> list[list[Observation]]:
    """Every move so far, by the mover's place in the bidding."""
    players = hand.rules.players
    start = Hand.begin(hand.rules, hand.number, hand.size, hand.dealer, hand.turn_up, hand.trump)
    batch = HandBatch.of([Position(start, (), ())])
    batch.left = hand.size
    bids = (hand.bids[(start.turn + place) % players] for place in range(players))
    observations: list[list[Observation]] = [[] for _ in range(players)]
    for move in [bid for bid in bids if bid is not None] + [NUMBER[card] for _, card, _ in hand.plays()]:
        observations[batch.order[0, 0]].append(Observation(batch, move))
        batch = batch.after(np.array([move]))
    return observations


def _likelihood(before: HandBatch, holdings: Ints, move: int) -> Reals:
    batch = before.take(np.zeros(len(holdings), np.int64))
    batch.held[0] = holdings
    moves, legal = batch.options()
    chances = legal / legal.sum(0)
    free = np.flatnonzero(legal.sum(0) > 1)
    if len(free):
        policy = softmax(policy_logits(batch.take(free), legal[:, free]) / TEMPERATURE, 0)
        chances[:, free] = RANDOM_MOVES * chances[:, free] + (1 - RANDOM_MOVES) * policy
    likelihood: Reals = (chances * (moves == move)).sum(0)
    return likelihood


def _resample(weights: Reals, count: int, rng: np.random.Generator) -> Ints:
    """Systematic resampling: indexes in proportion to their weights."""
    edges = weights.cumsum()
    steps: Reals = (np.arange(1, count + 1) - rng.random()) / count * edges[-1]
    return np.searchsorted(edges, steps)
