"""The course of training. Each stage brings the learning rate down to nothing, the second from lower."""

from collections.abc import Mapping
from typing import NamedTuple


class Stage(NamedTuple):
    ends: float  # as a share of all the hands
    players: Mapping[int, float]  # the share of tables with so many seats
    whim_temperature: float  # the higher, the nearer a whim is to any legal move


STAGES = (
    Stage(9 / 13, {3: 0.07, 4: 0.76, 5: 0.07, 6: 0.06, 7: 0.04}, 6.0),
    Stage(1, {3: 0.04, 4: 0.46, 5: 0.2, 6: 0.25, 7: 0.05}, 30.0),
)


def stage_at(share: float) -> Stage:
    return next(stage for stage in STAGES if share < stage.ends)
