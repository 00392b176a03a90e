"""One pass of PPO over the lessons of a round of self-play."""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np
import torch

from ohhell.bots.network.model import OUTPUTS, Weights, trick_logits
from tools.train.network import Network
from tools.train.selfplay import Step

CHUNK = 1280  # decisions in one forward pass: about what the processor's cache holds
CLIP, ADVANTAGE_SCALE, MARGIN_WEIGHT, FORECAST_WEIGHT = 0.2, 4.0, 4.0, 0.5

Lesson = dict[str, torch.Tensor]


def learn(
    weights: Weights,
    optimiser: torch.optim.Optimizer,
    steps: list[Step],
    batch: int,
    entropy_bonus: float,
    rng: np.random.Generator,
) -> np.ndarray:
    """Returns the mean entropy, error of the margin, error of the forecast and drift of the policy."""
    chunks = list(_chunks(steps))
    totals, seen, waiting = torch.zeros(4), 0, 0
    for index in rng.permutation(len(chunks)):
        is_bidding, lesson = chunks[index]
        gain, figures = _assess(weights, is_bidding, lesson)
        entropy, margin_error, forecast_error, _ = figures
        loss = (
            MARGIN_WEIGHT * margin_error + FORECAST_WEIGHT * forecast_error - gain - entropy_bonus * entropy
        )
        (loss / batch).backward()
        totals += torch.tensor([figure.item() for figure in figures])
        seen, waiting = seen + len(lesson["choice"]), waiting + len(lesson["choice"])
        if waiting >= batch:
            torch.nn.utils.clip_grad_norm_(weights.values(), 2.0)
            optimiser.step()
            optimiser.zero_grad()
            waiting = 0
    return totals.numpy() / seen


def _chunks(steps: list[Step]) -> Iterator[tuple[bool, Lesson]]:
    """Decisions with as many cards go together, so that nothing is padded."""
    alike = defaultdict(list)
    for step in steps:
        alike[step.is_bidding, step.left].append(step.lesson)
    for (is_bidding, _), lessons in alike.items():
        sizes = np.array([len(lesson["choice"]) for lesson in lessons])
        which = (sizes.cumsum() - 1) * max(1, round(sizes.sum() / CHUNK)) // sizes.sum()
        for chunk in np.unique(which):
            parts = [lessons[index] for index in np.flatnonzero(which == chunk)]
            joined = {name: np.concatenate([part[name] for part in parts], -1) for name in parts[0]}
            yield is_bidding, {name: torch.from_numpy(array) for name, array in joined.items()}


def _assess(weights: Weights, is_bidding: bool, lesson: Lesson) -> tuple[torch.Tensor, list[torch.Tensor]]:
    counts = torch.arange(lesson["cards"].shape[1] + 1.0)
    judged = Network(weights).judge(lesson["table"], lesson["cards"], is_bidding)
    choice, meant, advantage = lesson["choice"][None], lesson["meant"], lesson["advantage"] * ADVANTAGE_SCALE
    log_chances = judged.preference.masked_fill(~lesson["legal"], -60).log_softmax(0)
    ratio = log_chances.gather(0, choice)[0].exp() / lesson["chance"].clamp(min=1e-9)
    gain = torch.minimum(ratio * advantage, ratio.clamp(1 - CLIP, 1 + CLIP) * advantage) * meant
    forecast = judged.forecast.gather(0, choice[..., None].expand(1, -1, OUTPUTS - 1))[0]
    logits = trick_logits(forecast, judged.tricks, lesson["wanted"], counts)
    forecast_error = torch.nn.functional.cross_entropy(logits, lesson["taken"], reduction="none")
    forecast_error = forecast_error + 0.2 * (judged.tricks - lesson["taken"]) ** 2
    return gain.sum(), [
        -(log_chances.exp() * log_chances).sum(),
        ((judged.margin - lesson["target"]) ** 2 * meant).sum(),
        (forecast_error * lesson["in_earnest"]).sum(),
        ((ratio.detach() - 1).abs() * meant).sum(),
    ]
