"""The network. Every card held goes through the same weights, and their sum feeds a residual trunk."""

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
MOVE_OUTPUTS = 4  # the logit, and three numbers that shape the forecast of tricks
# By seats, the ending of the names of the output layers that were calibrated for such a table.
LAYERS_FOR = {2: ":two"} | dict.fromkeys(range(3, 8), "") | dict.fromkeys(range(8, 11), ":large")
CHUNK = 512  # hands at once: more overflow the processor's cache
_ZEROS = np.zeros(256, np.float32)
_HASH_FACTORS = np.random.default_rng(0).integers(1 << 62, size=128) * 2 + 1  # enough for ten seats

# The trainer passes torch's tensors through the same functions, so there is one definition of the network.
Tensor: TypeAlias = Any
Weights: TypeAlias = Mapping[str, Tensor]


class Outputs(NamedTuple):
    """For every move in `HandBatch.options()`, legal or not. Values are in the scoring's units."""

    logits: Tensor  # [move, hand]: the policy
    advantage: Tensor  # [move, hand]: only the differences between moves mean anything
    forecast: Tensor  # [3, move, hand]: see `trick_logits`
    value: Tensor  # [hand]: this seat's expected points less the mean of the others'
    tricks: Tensor  # [hand]: how many more this seat expects


@cache
def shipped_weights(ending: str = "") -> Weights:
    with np.load(WEIGHTS_FILE) as stored:
        names = [name for name in stored if ":" not in name]
        return {name: stored.get(name + ending, stored[name]).astype(np.float32) for name in names}


def evaluate(batch: HandBatch, weights: Weights | None = None) -> Outputs:
    weights = weights or shipped_weights(LAYERS_FOR[batch.players])
    if len(batch) > CHUNK:
        chunks = np.array_split(np.arange(len(batch)), -(-len(batch) // CHUNK))
        parts = [evaluate(batch.take(chunk), weights) for chunk in chunks]
        return Outputs(*(np.concatenate(output, -1) for output in zip(*parts, strict=True)))
    bids = np.arange(batch.left + 1, dtype=np.float32) if batch.is_bidding else None
    return heads(weights, *hidden_layers(weights, *features(batch), batch.is_bidding, _relu), bids)


def evaluate_distinct(batch: HandBatch) -> tuple[Floats, Floats]:
    """The logits and the values, worked out once where the seat on turn sees the same in several hands."""
    seen = np.concatenate([batch.held[:1], batch.seats[1:].reshape(-1, len(batch)), batch.common])
    digest = _HASH_FACTORS[: len(seen)] @ (seen ^ seen >> 26)  # folded, so that the high bits mix too
    _, first, which = np.unique(digest, return_index=True, return_inverse=True)
    outputs = evaluate(batch.take(first))
    return outputs.logits[:, which], outputs.value[which]


def policy_logits(batch: HandBatch, legal: Flags) -> Floats:
    """Minus infinity for an illegal move."""
    return np.where(legal, evaluate(batch).logits, -np.inf)


def logit_value(is_bidding: bool) -> float:
    """Training makes the logits of close moves differ as their margins do: one logit is this many units."""
    return 0.014 if is_bidding else 0.007


def hidden_layers(
    w: Weights, table: Tensor, cards: Tensor, is_bidding: bool, relu: Callable[[Tensor], Tensor]
) -> tuple[Tensor, Tensor]:
    """The trunk, [hand, neuron], and in play a layer for each card, [card, hand, neuron]."""
    _, held, hands = cards.shape
    table = relu(table.T @ w["table"])
    cards = (cards.reshape(-1, held * hands).T @ w["card"]).reshape(held, hands, -1)
    cards += table @ w["table_to_card"]
    cards = relu(cards)
    trunk = relu(table @ w["table_to_trunk"] + cards.sum(0) * 0.3 @ w["cards_to_trunk"])
    trunk = trunk + relu(trunk @ w["residual_1"] + w["residual_1_bias"])
    trunk = trunk + relu(trunk @ w["residual_2"] + w["residual_2_bias"])
    if is_bidding:
        return trunk, cards[:0]
    plays = (cards.reshape(held * hands, -1) @ w["play"]).reshape(held, hands, -1)
    plays += trunk @ w["trunk_to_play"]
    return trunk, relu(plays)


def heads(w: Weights, trunk: Tensor, plays: Tensor, bids: Tensor | None) -> Outputs:
    """The output layers. `bids` counts from 0 to the size of the hand, and is None in play."""
    value, tricks = (trunk @ w["value_out"]).T
    if bids is None:
        held, hands, width = plays.shape
        flat = plays.reshape(-1, width)
        moves = (flat @ w["play_out"]).T.reshape(MOVE_OUTPUTS, held, hands)
        return Outputs(moves[0], (flat @ w["play_advantage"]).reshape(held, hands), moves[1:], value, tricks)
    moves = (trunk @ w["bid_out"][:, : len(bids) * MOVE_OUTPUTS]).reshape(len(trunk), -1, MOVE_OUTPUTS)
    moves = moves.swapaxes(0, 2)
    # A prior against bids far from the tricks expected, so that rare hands get sane bids too.
    logits = moves[0] - (bids[:, None] - tricks) ** 2 / 2
    return Outputs(logits, (trunk @ w["bid_advantage"][:, : len(bids)]).T, moves[1:], value, tricks)


def trick_logits(forecast: Tensor, expected: Tensor, wanted: Tensor, counts: Tensor) -> Tensor:
    """For each count of further tricks, on a new last axis: a bell curve, with a spike at the bid."""
    shift, sharpness, spike = forecast[..., None]
    distance = (counts - expected[..., None] - shift) * (1 + sharpness / 2)
    return 2 * spike * (counts == wanted[..., None]) - distance**2 / 2


def softmax(logits: NDArray[Any], axis: int) -> NDArray[Any]:
    odds: NDArray[Any] = np.exp(logits - logits.max(axis, keepdims=True))
    odds /= odds.sum(axis, keepdims=True)
    return odds


def _relu(x: Floats) -> Floats:
    return np.maximum(x, _ZEROS[: x.shape[-1]], out=x)  # against a scalar 0, numpy is twice as slow
