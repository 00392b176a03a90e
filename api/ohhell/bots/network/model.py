"""The network. Every card held goes through the same weights, and their sum feeds the table's layers."""

from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ohhell.bots.batch import HandBatch
from ohhell.bots.masks import Flags, Floats
from ohhell.bots.network.features import features

WEIGHTS_FILE = Path(__file__).with_name("weights.npz")
MOST_CARDS = 17
OUTPUTS = 4  # for each move: its preference, and three numbers that shape its forecast of tricks
BATCH = 320  # tables at once: more overflow the processor's cache
_ZEROS = np.zeros(256, np.float32)

# The trainer passes torch's tensors through the same functions, so there is one definition of the network.
Tensor: TypeAlias = Any
Weights: TypeAlias = Mapping[str, Tensor]


class Judgement(NamedTuple):
    preference: Tensor  # [move, table]: the policy's logits
    forecast: Tensor  # [move, table, 3]: see `trick_logits`
    margin: Tensor  # [table]: own points less the others' mean, in `unit`s
    tricks: Tensor  # [table]: how many more this seat expects


@cache
def shipped_weights() -> Weights:
    with np.load(WEIGHTS_FILE) as stored:
        return {name: stored[name].astype(np.float32) for name in stored}


def judge(tables: HandBatch) -> Judgement:
    """Of every move in `tables.options()`, legal or not."""
    weights = shipped_weights()
    bids = np.arange(tables.left + 1, dtype=np.float32) if tables.is_bidding else None
    return conclude(weights, *ponder(weights, *features(tables), tables.is_bidding, rectify), bids)


def policy_logits(tables: HandBatch, legal: Flags) -> Floats:
    """The policy's logits, with none for an illegal move."""
    if len(tables) <= BATCH:
        return np.where(legal, judge(tables).preference, -np.inf)
    batches = np.array_split(np.arange(len(tables)), -(-len(tables) // BATCH))
    return np.hstack([policy_logits(tables.take(batch), legal[:, batch]) for batch in batches])


def ponder(
    w: Weights, table: Tensor, cards: Tensor, is_bidding: bool, relu: Callable[[Tensor], Tensor]
) -> tuple[Tensor, Tensor]:
    """The hidden layers: a plan for each table, and a view of each card. Nearly all the work is here."""
    _, held, tables = cards.shape
    scene = relu(table.T @ w["scene"])
    each = (cards.reshape(-1, held * tables).T @ w["card"]).reshape(held, tables, -1)
    each += scene @ w["scene_to_card"]
    each = relu(each)
    plan = relu(scene @ w["scene_to_plan"] + each.sum(0) * 0.3 @ w["cards_to_plan"])
    plan = plan + relu(plan @ w["deeper"] + w["deeper_bias"])
    plan = plan + relu(plan @ w["deepest"] + w["deepest_bias"])
    if is_bidding:
        return plan, each[:0]
    each = (each.reshape(held * tables, -1) @ w["play"]).reshape(held, tables, -1)
    each += plan @ w["plan_to_play"]
    return plan, relu(each)


def conclude(w: Weights, plan: Tensor, each: Tensor, bids: Tensor | None) -> Judgement:
    """The output layers. `bids` counts from 0 to the size of the hand, and is None in play."""
    margin, tricks = (plan @ w["outlook"]).T
    if bids is None:
        moves = (each.reshape(-1, each.shape[-1]) @ w["play_out"]).reshape(len(each), -1, OUTPUTS)
        return Judgement(moves[..., 0], moves[..., 1:], margin, tricks)
    moves = (plan @ w["bid_out"][:, : len(bids) * OUTPUTS]).reshape(len(plan), -1, OUTPUTS).swapaxes(0, 1)
    # Bids far from the tricks expected start out unloved, so rare hands get sane bids too.
    return Judgement(moves[..., 0] - (bids[:, None] - tricks) ** 2 / 2, moves[..., 1:], margin, tricks)


def trick_logits(forecast: Tensor, expected: Tensor, wanted: Tensor, counts: Tensor) -> Tensor:
    """For each count of further tricks: a bell curve, with a spike at the count that makes the bid."""
    shift, sharpness, spike = forecast[..., 0:1], forecast[..., 1:2], forecast[..., 2:3]
    distance = (counts - expected[..., None] - shift) * (1 + sharpness / 2)
    return 2 * spike * (counts == wanted[..., None]) - distance**2 / 2


def softmax(logits: NDArray[Any], axis: int) -> NDArray[Any]:
    odds: NDArray[Any] = np.exp(logits - logits.max(axis, keepdims=True))
    odds /= odds.sum(axis, keepdims=True)
    return odds


def rectify(x: Floats) -> Floats:
    return np.maximum(x, _ZEROS[: x.shape[-1]], out=x)  # against a scalar 0, numpy is twice as slow
