"""The proposal distribution for a seat's holding. It only saves work: the weights remove its bias."""

import numpy as np

from ohhell.bots.masks import BIT, Ints, Reals, numbers_in

PRIOR_WEIGHT = 2.0  # how many observations of a card its first, even odds count as
SMOOTHING = 0.35  # how much an observation says about the next card of the suit


class Proposal:
    """A holding's odds are the product of its cards' odds: conditional Poisson sampling."""

    def __init__(self, allowed: int, size: int) -> None:
        cards = numbers_in(np.array([allowed]))[:, 0]
        self.bits, self.size = BIT[cards][:, None], size
        apart = np.abs(np.arange(len(cards))[:, None] - np.arange(len(cards)))
        self.kernel = SMOOTHING**apart * (cards[:, None] // 13 == cards // 13)
        self.expected = np.full(len(cards), PRIOR_WEIGHT)
        self.observed, self.card_odds = self.expected.copy(), np.ones(len(cards))

    def draw(self, free: Ints, rng: np.random.Generator) -> tuple[Ints, Reals]:
        """A holding from each set of free cards, by its `odds`, and the total odds of all in that set."""
        odds = (self.bits & free != 0) * self.card_odds[:, None]
        # By card and count: the total odds of taking that many from this card on. Count -1 has none.
        totals = np.zeros((len(odds) + 1, self.size + 2, len(free)))
        totals[:, 0] = 1
        for card in reversed(range(len(odds))):
            totals[card, 1:-1] = totals[card + 1, 1:-1] + odds[card] * totals[card + 1, :-2]
        holdings, short, each = np.zeros_like(free), np.full(len(free), self.size), np.arange(len(free))
        for card, uniform in enumerate(rng.random(odds.shape)):
            taken = uniform * totals[card, short, each] >= totals[card + 1, short, each]
            holdings |= taken * self.bits[card]
            short -= taken
        return holdings, totals[0, self.size]

    def odds(self, holdings: Ints) -> Reals:
        odds: Reals = np.exp(np.log(self.card_odds) @ (self.bits & holdings != 0))
        return odds

    def fit(self, free: Ints, holdings: Ints) -> None:
        """Move towards holdings that were drawn by their true weights."""
        observations = effective_count(holdings, np.full(len(holdings), 1 / len(holdings))) * self.size
        for tally, sets in ((self.observed, holdings), (self.expected, free)):
            counts = (self.bits & sets != 0).sum(1)
            tally += self.kernel @ counts * observations / max(counts.sum(), 1)
        self.card_odds = self.observed / self.expected


def effective_count(holdings: Ints, weights: Reals) -> float:
    """The effective sample size, with repeats of a holding taken as one. The weights add up to 1."""
    return float(1 / (np.bincount(np.unique(holdings, return_inverse=True)[1], weights) ** 2).sum())
