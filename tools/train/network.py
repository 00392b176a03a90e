"""The network in torch."""

import torch
from torch.nn.functional import pad

from ohhell.bots.network.features import Features
from ohhell.bots.network.model import MOST_CARDS, OUTPUTS, Judgement, Weights, conclude, ponder

SCENE, CARD, PLAN, PLAY = 160, 96, 192, 48  # widths of layers
ROUND_UP = 64  # torch compiles a kernel for each new size of batch, so the sizes must be few
# For the hidden layers. A processor that has bfloat16 multiplies it much faster, and any other much slower.
ROUGH = torch.bfloat16 if torch.cpu.get_capabilities().get("avx512_bf16") else torch.float32


class Network:
    def __init__(self, weights: Weights) -> None:
        self.exact, self.rough = weights, {name: matrix.to(ROUGH) for name, matrix in weights.items()}

    def judge(self, table: torch.Tensor, cards: torch.Tensor, is_bidding: bool) -> Judgement:
        _, held, count = cards.shape
        padded = (pad(seen.to(ROUGH), (0, -count % ROUND_UP)) for seen in (table, cards))
        plan, each = ponder(self.rough, *padded, is_bidding, torch.relu_)
        bids = torch.arange(held + 1.0) if is_bidding else None
        preference, forecast, margin, tricks = conclude(self.exact, plan.float(), each.float(), bids)
        return Judgement(preference[:, :count], forecast[:, :count], margin[:count], tricks[:count])


def fresh_weights(example: Features) -> Weights:
    hidden = {
        "scene": (len(example.table), SCENE),
        "card": (len(example.cards), CARD),
        "scene_to_card": (SCENE, CARD),
        "scene_to_plan": (SCENE, PLAN),
        "cards_to_plan": (CARD, PLAN),
        "deeper": (PLAN, PLAN),
        "deepest": (PLAN, PLAN),
        "play": (CARD, PLAY),
        "plan_to_play": (PLAN, PLAY),
    }
    silent = {
        "deeper_bias": (1, PLAN),
        "deepest_bias": (1, PLAN),
        "outlook": (PLAN, 2),
        "play_out": (PLAY, OUTPUTS),
        "bid_out": (PLAN, (MOST_CARDS + 1) * OUTPUTS),
    }
    weights = {name: torch.randn(shape) / shape[0] ** 0.5 for name, shape in hidden.items()}
    weights |= {name: torch.zeros(shape) for name, shape in silent.items()}
    return {name: matrix.requires_grad_() for name, matrix in weights.items()}
