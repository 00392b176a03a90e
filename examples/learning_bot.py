"""A bot that learns by self-play, in numpy alone: a small network predicts each action's points.

python examples/learning_bot.py  # about a minute; saves learning_bot.npz beside this file
ohhell compare examples/learning_bot.py easy --preset quick
"""

from functools import cache
from pathlib import Path

import numpy as np

from ohhell import sim

RULES, WEIGHTS = sim.rules("quick"), Path(__file__).with_suffix(".npz")
ROUNDS, DEALS, HIDDEN, RATE, NOISE = 2500, 128, 64, 0.01, 0.25


def predict(weights, seen, mask):
    hidden = np.maximum(seen @ weights[0], 0)
    return hidden, np.where(mask, hidden @ weights[1], -np.inf)


def learn(rng):
    one = sim.new_deals(1, 1, rules=RULES)
    shapes = (one.observe().size, HIDDEN), (HIDDEN, one.mask().size)
    weights = [0.05 * rng.standard_normal(shape, np.float32) for shape in shapes]
    squares = [np.ones_like(layer) for layer in weights]
    for done in range(ROUNDS):
        deals, steps = sim.new_deals(DEALS, rng.choice(RULES.hand_sizes), rules=RULES, seed=rng), []
        while not deals.is_over:
            seen = deals.observe().astype(np.float32)
            hidden, values = predict(weights, seen, deals.mask())
            actions = (values + NOISE * rng.random(values.shape, np.float32)).argmax(1)  # to explore
            steps.append((seen, hidden, values, actions, deals.turn))
            deals.step(actions)
        seen, hidden, values, actions, seats = map(np.concatenate, zip(*steps, strict=True))
        rows, errors = np.arange(len(seen)), np.zeros_like(values)
        errors[rows, actions] = values[rows, actions] - deals.outcomes().points[rows % DEALS, seats] / 10
        gradients = seen.T @ (errors @ weights[1].T * (hidden > 0)), hidden.T @ errors
        for layer, square, gradient in zip(weights, squares, gradients, strict=True):  # RMSProp
            square += 0.05 * (gradient**2 - square)
            layer -= RATE * (1 - done / ROUNDS) * gradient / np.sqrt(square + 1e-6)
    return weights


@cache
def learned():
    with np.load(WEIGHTS) as saved:
        return list(saved.values())


def move(game):
    _, values = predict(learned(), sim.observe(game), sim.mask(game))
    return sim.move_of(values.argmax())


if __name__ == "__main__":
    np.savez(WEIGHTS, *learn(np.random.default_rng(0)))
