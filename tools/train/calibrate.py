"""The last stage: fit the forecast and the advantages to the finished policy, which stays as it is."""

import numpy as np
import torch

from ohhell.bots.network.model import MOVE_OUTPUTS, Weights
from ohhell.bots.points import MAX_CARDS
from tools.train.deals import deal_hands, draw_rules
from tools.train.learn import learn
from tools.train.selfplay import Exploration, SelfPlay

RULES, DEALS = 160, 200
# What advice supposes: any move, then the best ones to the end. In training bad moves are too rare to price.
AS_ADVISED = Exploration(temperature=0.01, bid_rate=0, card_rate=0, random_rate=0.4, played_out=MAX_CARDS)
LEARNING_RATES = (2e-3, 1e-3, 3e-4)  # one for each pass


def calibrated(trained: Weights, rng: np.random.Generator) -> Weights:
    weights = {name: matrix.detach().clone() for name, matrix in trained.items()}
    arrays = {name: matrix.numpy() for name, matrix in weights.items()}
    deals = (deal_hands(draw_rules(rng), DEALS, rng) for _ in range(RULES))
    samples = [step for batch in deals for step in SelfPlay(arrays, batch, rng, AS_ADVISED).run()]
    fitted = [weights[name].requires_grad_() for name in ("play_out", "bid_out")]
    for matrix in fitted:
        # The first of each move's columns is its logit.
        matrix.register_hook(lambda gradient: gradient * (torch.arange(gradient.shape[1]) % MOVE_OUTPUTS > 0))
    fitted += [weights[name].requires_grad_() for name in ("play_advantage", "bid_advantage")]
    optimiser = torch.optim.Adam(fitted)
    for rate in LEARNING_RATES:
        optimiser.param_groups[0]["lr"] = rate
        learn(weights, optimiser, samples, rng)
    return weights
