"""The case for each move against `hard`'s: the network's opinion at first, and more and more the playouts."""

import numpy as np

from ohhell.bots.batch import HandBatch
from ohhell.bots.expert.hunch import variety
from ohhell.bots.masks import Ints, Reals

ONE_HANDS_PART = 0.15  # of the luck in a deal, about this much comes from each seat's hand alone
DOUBT = 1.5  # a move stays in the race while it is within so many standard errors of the leader
TRIFLE = 0.005  # in `unit`s


class Race:
    def __init__(self, expected_gains: Reals, trust: float) -> None:
        """`trust` is how many deals the expected gains count as. Move 0 is `hard`'s, and gains nothing."""
        self.deals = np.full(len(expected_gains), trust, np.float64)
        self.total, self.squares = expected_gains * trust, np.zeros(len(expected_gains))
        self.trust, self.running = trust, np.arange(len(expected_gains))

    @property
    def leader(self) -> int:
        return int(self.running[(self.total / self.deals)[self.running].argmax()])

    @property
    def to_play(self) -> Ints:
        """`hard`'s move is the measure of the rest, even once it is beaten."""
        return np.union1d(self.running, [0])

    def record(self, deals: HandBatch, shares: Reals, worth: Reals) -> None:
        """`worth` is by move `to_play` and deal."""
        moves, gains = self.to_play, worth - worth[0]
        # Deals that share a hand share its luck, and so count for less.
        count = 1 / (shares @ shares + sum(ONE_HANDS_PART / variety(held, shares) for held in deals.held[1:]))
        self.deals[moves] += count
        self.total[moves] += count * gains @ shares
        self.squares[moves] += count * gains**2 @ shares
        gain, error = self.total / self.deals, np.sqrt(self.squares / (self.deals - self.trust) / self.deals)
        leader = self.leader
        hope = gain + DOUBT * np.maximum(error, error[leader]) - gain[leader]
        self.running = self.running[(hope[self.running] > TRIFLE) | (self.running == leader)]
