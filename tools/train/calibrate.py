"""The last stage: fit the forecast of tricks to the finished policy, which stays as it is."""

import numpy as np
import torch

from ohhell.bots.network.model import MOVE_OUTPUTS, Weights
from tools.train.deals import deal_hands, draw_rules
from tools.train.learn import learn
from tools.train.selfplay import SelfPlay

RULES, DEALS = 120, 200
RANDOM_BRANCH_RATE = 0.3  # far above training's, where bad moves are too rare to be priced well
LEARNING_RATES = (2e-3, 1e-3, 3e-4)  # one for each pass


def calibrated(trained: Weights, rng: np.random.Generator) -> Weights:
    weights = {name: matrix.detach().clone() for name, matrix in trained.items()}
    arrays = {name: matrix.numpy() for name, matrix in weights.items()}
    deals = (deal_hands(draw_rules(rng), DEALS, rng) for _ in range(RULES))
    samples = [step for batch in deals for step in SelfPlay(arrays, batch, rng, RANDOM_BRANCH_RATE).run()]
    fitted = [weights[name].requires_grad_() for name in ("play_out", "bid_out")]
    for matrix in fitted:
        # The first of each move's columns is its logit.
        matrix.register_hook(lambda gradient: gradient * (torch.arange(gradient.shape[1]) % MOVE_OUTPUTS > 0))
    optimiser = torch.optim.Adam(fitted)
    for rate in LEARNING_RATES:
        optimiser.param_groups[0]["lr"] = rate
        learn(weights, optimiser, samples, rng)
    return weights
