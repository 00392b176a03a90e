"""Entrants of any strength from `hard` down to `random`."""

import numpy as np

from ohhell.bots import hard
from ohhell.bots.batch import HandBatch
from ohhell.bots.masks import mask_of
from ohhell.game.game import Game
from ohhell.game.presets import OH_HELL
from tools.arena.simulation import SEATS


class CarelessBots:
    """Real hands of ten cards, among copies of `hard` that each make some share of their moves at random."""

    RULES = OH_HELL.rules(SEATS, hand_sizes=[10])

    def __init__(self, rng, hands=50_000):
        """Measures the margin over three `hard` that each share gives, as a cubic through zero."""
        shares = np.zeros((hands, SEATS))
        seats, drawn = (np.arange(hands), np.arange(hands) % SEATS), rng.random(hands)
        shares[seats] = drawn
        points = self._play(shares, rng)
        margins = (SEATS * points[seats] - points.sum(axis=1)) / (SEATS - 1)
        self._shares = np.linspace(0, 1, 101)
        self._margins = np.polynomial.Polynomial.fit(drawn, margins, [1, 2, 3], domain=[])(self._shares)
        self.of_random = self._margins[-1]

    def play(self, strengths, rng):
        return self._play(np.interp(-strengths, -self._margins, self._shares), rng)

    def _play(self, shares, rng):
        return np.concatenate(
            [self._play_batch(part, rng) for part in np.array_split(shares, len(shares) // 1000)]
        )

    def _play_batch(self, shares, rng):
        games = [Game.begin(self.RULES, rng.bytes(8).hex(), first_dealer=SEATS - 1) for _ in shares]
        batch, hands = HandBatch.of([game.position for game in games]), np.arange(len(games))
        batch.held[:] = np.array([list(map(mask_of, game.deal.cards)) for game in games]).T

        def policy(now):
            moves, legal = now.options()
            at_random = moves[(rng.random(legal.shape) * legal).argmax(axis=0), hands]
            return np.where(rng.random(len(hands)) < shares[hands, now.order[0]], at_random, hard.policy(now))

        over = batch.play_out(policy)
        return over.in_bidding_order(over.points()).T
