"""What an ending is worth: points against the other seats and, in the last hands, the game itself."""

import numpy as np

from ohhell.bots.masks import Reals
from ohhell.bots.network.model import softmax
from ohhell.bots.points import unit_of
from ohhell.game.position import Position

LAST_HANDS = 3
GAME = 12  # what winning is worth, in the `unit`s of one hand: far more than any margin in it
SWING = 0.4  # how far a hand still to come blurs the scores, in its `unit`s


def worth(position: Position, points: Reals) -> Reals:
    """In `unit`s, for endings whose first axis is the seat, from the one on turn."""
    margin: Reals = (points[0] - points[1:].mean(0)) / unit_of(position.hand)
    return margin + GAME * _chance_of_winning(position, points) if plays_for_game(position) else margin


def plays_for_game(position: Position) -> bool:
    return position.later_sizes is not None and len(position.later_sizes) < LAST_HANDS


def _chance_of_winning(position: Position, points: Reals) -> Reals:
    """After the last hand it is all or nothing, or a share in a tie."""
    totals = points + np.roll(np.array(position.scores, float), -position.seat)[:, None, None]
    swings = [SWING * unit_of(position.hand, size) for size in position.later_sizes or ()]
    chance: Reals = softmax(totals / np.hypot.reduce([0.01, *swings]), 0)[0]
    return chance
