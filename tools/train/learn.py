"""One pass of gradient descent over samples from self-play."""

from collections import Counter, defaultdict
from collections.abc import Iterator

import numpy as np
import torch
from torch.nn.functional import cross_entropy

from ohhell.bots.network.model import Weights, heads, hidden_layers, logit_value, trick_logits
from tools.train.selfplay import UNFINISHED, Samples

CHUNK = 768  # samples in one forward pass: about what the processor's cache holds
BATCH = 4000  # samples in one step of the optimiser
# The value weighs much, since the policy can be no better than the values that it learns from.
LOSS_WEIGHTS = {"policy": 200.0, "advantage": 5.0, "value": 40.0, "forecast": 1.0}


def learn(
    weights: Weights,
    optimiser: torch.optim.Optimizer,
    samples: list[Samples],
    rng: np.random.Generator,
) -> dict[str, float]:
    """Returns the mean of each loss."""
    chunks = list(_chunks(samples, rng))
    totals, seen, waiting = Counter(), 0, 0
    for index in rng.permutation(len(chunks)):
        is_bidding, chunk = chunks[index]
        losses = _losses(weights, is_bidding, chunk)
        (sum(LOSS_WEIGHTS[name] * loss for name, loss in losses.items()) / BATCH).backward()
        totals.update({name: loss.item() for name, loss in losses.items()})
        seen, waiting = seen + len(chunk["is_close"]), waiting + len(chunk["is_close"])
        if waiting >= BATCH:
            torch.nn.utils.clip_grad_norm_(weights.values(), 2.0)
            optimiser.step()
            optimiser.zero_grad()
            waiting = 0
    return {name: totals[name] / seen for name in LOSS_WEIGHTS}


def _chunks(
    samples: list[Samples], rng: np.random.Generator
) -> Iterator[tuple[bool, dict[str, torch.Tensor]]]:
    """Turns with as many cards go together, so that nothing is padded."""
    groups = defaultdict(list)
    for index in rng.permutation(len(samples)):
        is_bidding, left, arrays = samples[index]
        groups[is_bidding, left].append(arrays)
    for (is_bidding, _), group in groups.items():
        sizes = np.array([len(arrays["is_close"]) for arrays in group])
        chunk_of = (sizes.cumsum() - 1) * max(1, round(sizes.sum() / CHUNK)) // sizes.sum()
        for chunk in np.unique(chunk_of):
            parts = [group[index] for index in np.flatnonzero(chunk_of == chunk)]
            joined = {name: np.concatenate([part[name] for part in parts], -1) for name in parts[0]}
            yield is_bidding, {name: torch.from_numpy(array) for name, array in joined.items()}


def _losses(weights: Weights, is_bidding: bool, chunk: dict[str, torch.Tensor]) -> dict[str, torch.Tensor]:
    """Sums over the chunk. A sample that didn't branch has the same move twice, so its differences are 0."""
    counts = torch.arange(chunk["cards"].shape[1] + 1.0)
    trunk, plays = hidden_layers(weights, chunk["table"], chunk["cards"], is_bidding, torch.relu_)
    outputs = heads(weights, trunk, plays, counts if is_bidding else None)
    rows, taken = chunk["rows"], chunk["taken"]

    def squared_error_of_difference(by_move: torch.Tensor) -> torch.Tensor:
        first, second = by_move.gather(0, rows)
        return (first - second - chunk["gain"]) ** 2

    forecast = outputs.forecast.gather(1, rows.expand(3, -1, -1))
    logits = trick_logits(forecast, outputs.tricks, chunk["wanted"], counts)
    first, second = cross_entropy(logits.movedim(-1, 1), taken, reduction="none")
    tricks_error = (outputs.tricks - taken[0]) ** 2 * (taken[0] != UNFINISHED)
    return {
        # Its minimum is the entropy-regularised optimum: logits that differ as the returns do.
        "policy": (
            squared_error_of_difference(logit_value(is_bidding) * outputs.logits) * chunk["is_close"]
        ).sum(),
        "advantage": squared_error_of_difference(outputs.advantage).sum(),
        "value": ((outputs.value - chunk["value"]) ** 2).sum(),
        "forecast": (first + second * (rows[0] != rows[1]) + 0.2 * tricks_error).sum(),
    }
