"""The weights that training starts from: random, or an earlier network's grown to the present shape."""

import io
import subprocess
from pathlib import Path

import numpy as np
import torch

from ohhell.bots.network.features import Features
from ohhell.bots.network.model import MOVE_OUTPUTS, Weights
from ohhell.bots.points import MAX_CARDS

TABLE, CARD, TRUNK, PLAY = 160, 96, 192, 96  # widths of layers


def starting_weights(example: Features, revision: str | None) -> Weights:
    """New inputs and new neurons start with no effect, so the network first plays as `revision`'s did."""
    weights = _random_weights(example)
    for name, earlier in (_weights_at(revision) if revision else {}).items():
        rows, columns = earlier.shape
        weights[name][:, :columns] = 0
        weights[name][:rows, :columns] = earlier
    return weights


def save(weights: Weights, path: Path) -> None:
    np.savez_compressed(path, **{name: matrix.detach().half().numpy() for name, matrix in weights.items()})


def _random_weights(example: Features) -> dict[str, torch.Tensor]:
    hidden = {
        "table": (len(example.table), TABLE),
        "card": (len(example.cards), CARD),
        "table_to_card": (TABLE, CARD),
        "table_to_trunk": (TABLE, TRUNK),
        "cards_to_trunk": (CARD, TRUNK),
        "residual_1": (TRUNK, TRUNK),
        "residual_2": (TRUNK, TRUNK),
        "play": (CARD, PLAY),
        "trunk_to_play": (TRUNK, PLAY),
    }
    zeroed = {
        "residual_1_bias": (1, TRUNK),
        "residual_2_bias": (1, TRUNK),
        "value_out": (TRUNK, 2),
        "play_out": (PLAY, MOVE_OUTPUTS),
        "play_advantage": (PLAY, 1),
        "bid_out": (TRUNK, (MAX_CARDS + 1) * MOVE_OUTPUTS),
        "bid_advantage": (TRUNK, MAX_CARDS + 1),
    }
    weights = {name: torch.randn(shape) / shape[0] ** 0.5 for name, shape in hidden.items()}
    return weights | {name: torch.zeros(shape) for name, shape in zeroed.items()}


def _weights_at(revision: str) -> dict[str, torch.Tensor]:
    command = ["git", "show", f"{revision}:api/ohhell/bots/network/weights.npz"]
    shown = subprocess.run(command, cwd=Path(__file__).parent, check=True, stdout=subprocess.PIPE)
    with np.load(io.BytesIO(shown.stdout)) as stored:
        return {name: torch.from_numpy(stored[name]).float() for name in stored if ":" not in name}
