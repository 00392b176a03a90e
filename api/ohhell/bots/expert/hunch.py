"""Which cards to try in one seat's hand. A hunch only saves work: the sampler weighs its bias away."""

import numpy as np

from ohhell.bots.masks import BIT, Ints, Reals, numbers_in

STUBBORNNESS = 2.0  # how many sightings of a card its first, even odds count as
NEIGHBOUR = 0.35  # how much a sighting says about the next card of the suit


class Hunch:
    def __init__(self, allowed: int, holds: int) -> None:
        cards = numbers_in(np.array([allowed]))[:, 0]
        self.bits, self.holds = BIT[cards][:, None], holds
        apart = np.abs(np.arange(len(cards))[:, None] - np.arange(len(cards)))
        self.spread = NEIGHBOUR**apart * (cards[:, None] // 13 == cards // 13)
        self.by_chance = np.full(len(cards), STUBBORNNESS)
        self.found, self.card_odds = self.by_chance.copy(), np.ones(len(cards))

    def deal(self, free: Ints, rng: np.random.Generator) -> tuple[Ints, Reals]:
        """A hand from each set of free cards, by its `odds`, and the total odds of all that set's hands."""
        odds = (self.bits & free != 0) * self.card_odds[:, None]
        # By card and count: the total odds of taking that many from this card on. Count -1 has none.
        totals = np.zeros((len(odds) + 1, self.holds + 2, len(free)))
        totals[:, 0] = 1
        for card in reversed(range(len(odds))):
            totals[card, 1:-1] = totals[card + 1, 1:-1] + odds[card] * totals[card + 1, :-2]
        hands, short, each = np.zeros_like(free), np.full(len(free), self.holds), np.arange(len(free))
        for card, lots in enumerate(rng.random(odds.shape)):
            taken = lots * totals[card, short, each] >= totals[card + 1, short, each]
            hands |= taken * self.bits[card]
            short -= taken
        return hands, totals[0, self.holds]

    def odds(self, hands: Ints) -> Reals:
        odds: Reals = np.exp(np.log(self.card_odds) @ (self.bits & hands != 0))
        return odds

    def learn(self, free: Ints, hands: Ints) -> None:
        """From hands that were drawn by their true weights."""
        sightings = variety(hands, np.full(len(hands), 1 / len(hands))) * self.holds
        for tally, sets in ((self.found, hands), (self.by_chance, free)):
            counts = (self.bits & sets != 0).sum(1)
            tally += self.spread @ counts * sightings / max(counts.sum(), 1)
        self.card_odds = self.found / self.by_chance


def variety(hands: Ints, shares: Reals) -> float:
    """How many equally likely hands these are as good as."""
    return float(1 / (np.bincount(np.unique(hands, return_inverse=True)[1], shares) ** 2).sum())
