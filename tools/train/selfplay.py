"""Self-play with paired lookahead.

At a close decision the hand branches: a copy makes another move, and both go on, with the same cards and the
same random numbers, until the mover's next turn. The difference between the network's values there says which
move was better, and is free of most of the luck.
"""

from typing import NamedTuple

import numpy as np

from ohhell.bots.batch import HandBatch
from ohhell.bots.network.features import features
from ohhell.bots.network.model import Weights, evaluate, softmax

LAMBDA = 0.5  # of the λ-return that the value learns
BRANCH_TEMPERATURE = 2.0
# The share kept as samples of the turns that don't branch.
BIDS_KEPT, CARDS_KEPT = 0.2, 0.08
UNFINISHED = -100  # as a count of tricks; torch's cross-entropy ignores it


class Exploration(NamedTuple):
    """How hands are played and where they branch. The defaults are training's."""

    temperature: float = 0.8
    # Of close calls: times the chance of any other move, at `BRANCH_TEMPERATURE`.
    bid_rate: float = 4.0
    card_rate: float = 2.2
    # Advice must price moves that the network would never make, so some branches take any, and play on.
    random_rate: float = 0.025
    # With no more cards than this, the moves are compared at the end of the hand, which has no bias.
    played_out: int = 2

    def cards_when_compared(self, left: int, is_bidding: bool) -> int:
        """The mover's cards when a branch is compared with its deal: at its next turn, or 0 at the end."""
        at_next_turn = left - (not is_bidding)
        return at_next_turn if at_next_turn > self.played_out else 0


TRAINING = Exploration()


class Samples(NamedTuple):
    """Turns with the same number of cards. The last axis of every array is the turn."""

    is_bidding: bool
    left: int
    arrays: dict[str, np.ndarray]


class SelfPlay:
    """Plays some deals out. A line is a deal or one of its branches, which don't branch again."""

    def __init__(
        self,
        weights: Weights,
        deals: HandBatch,
        rng: np.random.Generator,
        exploration: Exploration = TRAINING,
    ) -> None:
        self.exploration = exploration
        self.weights, self.batch, self.rng, self.deals = weights, deals, rng, len(deals)
        self.lines = np.arange(self.deals)  # of the hands in `batch`, the deals first
        self.line_count, self.samples = self.deals, []
        # The rest is by line, and a seat is its place in the bidding.
        most = self.deals * (1 + deals.players * deals.left)
        self.deal_of, self.is_truncated = np.arange(most), np.zeros(most, bool)
        self.needs_value = np.zeros((deals.players, most), bool)  # at the seat's next turn, even if forced
        # By cards held, where the network was asked. With none, it is the margin that the hand ended in.
        self.values = np.full((deals.left + 1, deals.players, most), np.nan, np.float32)

    def run(self) -> list[Samples]:
        while self.batch.left:
            if self.batch.is_bidding or not self.batch.place[0]:
                noise = self.rng.gumbel(size=(52, self.deals))  # by move and deal, for the Gumbel-max trick
            self._move(noise)
        self._add_targets()
        return self.samples

    def _move(self, noise: np.ndarray) -> None:
        batch, lines, seats = self.batch, self.lines, self.batch.order[0]
        moves, legal = batch.options()
        needs_value = self.needs_value[seats, lines]
        self.needs_value[seats, lines] = False
        logits = np.where(legal, np.float32(0), -np.inf)
        if len(asked := np.flatnonzero((legal.sum(0) > 1) | needs_value)):
            outputs = evaluate(batch.take(asked), self.weights)
            logits[:, asked] += outputs.logits
            self.values[batch.left, seats[asked], lines[asked]] = outputs.value
        chosen = (logits / self.exploration.temperature + noise[moves, self.deal_of[lines]]).argmax(0)

        parents, others, is_close = self._choose_branches(logits[:, : self.deals], chosen[: self.deals])
        branches = self.line_count + np.arange(len(parents))
        self.line_count += len(parents)
        stops_early = self.exploration.cards_when_compared(batch.left, batch.is_bidding) > 0
        self.deal_of[branches], self.is_truncated[branches] = parents, is_close & stops_early
        self.needs_value[seats[parents], [parents, branches]] = stops_early
        self._keep(chosen, parents, others, branches, is_close)

        going = np.flatnonzero(~(self.is_truncated[lines] & needs_value))
        hands, rows = np.concatenate([going, parents]), np.concatenate([chosen[going], others])
        self.lines = np.concatenate([lines[going], branches])
        self.batch = batch.take(hands).after(moves[rows, hands])

    def _choose_branches(self, logits: np.ndarray, chosen: np.ndarray) -> tuple[np.ndarray, ...]:
        """The deals that branch, the other move's row in each, and whether it is a close call or any move."""
        deals = np.arange(self.deals)
        batch = self.batch.take(deals)
        moves, legal = batch.options()
        classes = batch.equivalence_classes(moves)
        differs, tempered = legal & (classes != classes[chosen, deals]), logits / BRANCH_TEMPERATURE
        rate = self.exploration.bid_rate if batch.is_bidding else self.exploration.card_rate
        is_close = self.rng.random(self.deals) < rate * (softmax(tempered, 0) * differs).sum(0)
        is_random = differs.any(0) & (self.rng.random(self.deals) < self.exploration.random_rate)
        parents, is_close = np.flatnonzero(is_close | is_random), is_close & ~is_random
        log_odds = np.where(differs, np.where(is_close, tempered, 0), -np.inf)[:, parents]
        return parents, (log_odds + self.rng.gumbel(size=log_odds.shape)).argmax(0), is_close[parents]

    def _keep(
        self,
        chosen: np.ndarray,
        parents: np.ndarray,
        others: np.ndarray,
        branches: np.ndarray,
        is_close: np.ndarray,
    ) -> None:
        """A sample has two moves, each with the line that followed. Without a branch they are the same."""
        is_kept = self.rng.random(self.deals) < (BIDS_KEPT if self.batch.is_bidding else CARDS_KEPT)
        singles = np.setdiff1d(np.flatnonzero(is_kept), parents)
        if len(kept := np.concatenate([parents, singles])):
            batch = self.batch.take(kept)
            arrays = features(batch)._asdict() | {
                "rows": np.array([chosen[kept], np.concatenate([others, chosen[singles]])]),
                "lines": np.array([kept, np.concatenate([branches, singles])]),
                "is_close": np.pad(is_close, (0, len(singles))),
                "seat": batch.order[0],
                "won": batch.won[0],
            }
            self.samples.append(Samples(batch.is_bidding, batch.left, arrays))

    def _add_targets(self) -> None:
        end = self.batch
        self.values[0][:, self.lines] = end.in_bidding_order(end.margins())
        returns = self.values[..., : self.deals].copy()
        for left, values in enumerate(returns[1:], 1):
            later = returns[left - 1]
            returns[left] = np.where(np.isnan(values), later, values + LAMBDA * (later - values))
        bids, won = np.full((2, end.players, self.line_count), UNFINISHED)
        bids[:, self.lines], won[:, self.lines] = end.in_bidding_order(end.bid), end.in_bidding_order(end.won)
        for is_bidding, left, arrays in self.samples:
            seat, lines, won_before = (arrays.pop(name) for name in ("seat", "lines", "won"))
            first, second = self.values[self.exploration.cards_when_compared(left, is_bidding), seat, lines]
            arrays.update(
                gain=np.where(lines[0] == lines[1], 0, first - second),
                value=returns[left - (not is_bidding), seat, lines[0]],
                wanted=bids[seat, lines] - won_before,
                taken=np.where(won[seat, lines] == UNFINISHED, UNFINISHED, won[seat, lines] - won_before),
            )
