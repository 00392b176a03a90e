"""The last stage: fit the forecast and the advantages to the finished policy, which stays as it is."""

from itertools import count, islice

import numpy as np
import torch

from ohhell.bots.network.model import LAYERS_FOR, MOVE_OUTPUTS, Weights
from ohhell.bots.points import MAX_CARDS
from tools.train.deals import deal_hands, draw_rules
from tools.train.learn import learn
from tools.train.selfplay import Exploration, SelfPlay

ROUNDS, RULES_A_ROUND, DEALS = 16, 80, 100
# What advice supposes: any move, then the best ones to the end. In training bad moves are too rare to price.
AS_ADVISED = Exploration(temperature=0.01, bid_rate=0, card_rate=0, random_rate=0.4, played_out=MAX_CARDS)
LEARNING_RATE = 2e-3  # it falls in a straight line to 0
MOVES, ADVANTAGES = ("play_out", "bid_out"), ("play_advantage", "bid_advantage")


def calibrated(trained: Weights, rng: np.random.Generator) -> Weights:
    """Each range of table sizes gets its own output layers, since one set is biased at the extremes."""
    weights = dict(trained)
    for ending in dict.fromkeys(LAYERS_FOR.values()):
        weights |= _output_layers(trained, ending, rng)
    return weights


def _output_layers(trained: Weights, ending: str, rng: np.random.Generator) -> Weights:
    weights = {name: matrix.detach().clone() for name, matrix in trained.items()}
    arrays = {name: matrix.numpy() for name, matrix in weights.items()}
    optimiser = torch.optim.Adam([weights[name].requires_grad_() for name in MOVES + ADVANTAGES])
    for name in MOVES:  # the first of each move's columns is its logit
        weights[name].register_hook(lambda grad: grad * (torch.arange(grad.shape[1]) % MOVE_OUTPUTS > 0))
    drawn = (draw_rules(rng) for _ in count())
    all_rules = (rules for rules in drawn if LAYERS_FOR[rules.players] == ending)
    for done in range(ROUNDS):
        deals = [deal_hands(rules, DEALS, rng) for rules in islice(all_rules, RULES_A_ROUND)]
        samples = [step for batch in deals for step in SelfPlay(arrays, batch, rng, AS_ADVISED).run()]
        optimiser.param_groups[0]["lr"] = LEARNING_RATE * (1 - done / ROUNDS)
        learn(weights, optimiser, samples, rng)
    return {name + ending: weights[name] for name in MOVES + ADVANTAGES}
