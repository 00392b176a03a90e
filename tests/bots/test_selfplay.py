"""The trainer's samples. Making them needs no torch."""

import numpy as np

from ohhell.bots.network.model import shipped_weights
from ohhell.game.presets import OH_HELL
from tools.train.deals import deal_hands, draw_rules
from tools.train.selfplay import UNFINISHED, SelfPlay


def samples(rules, count, rng):
    return SelfPlay(shipped_weights(), deal_hands(rules, count, rng), rng).run()


def test_every_target_is_in_range_under_any_rules():
    rng = np.random.default_rng(0)
    for _ in range(8):
        for _, left, arrays in samples(draw_rules(rng), 4, rng):
            taken = arrays["taken"]
            assert np.isfinite([arrays["gain"], arrays["value"]]).all()
            assert ((taken >= 0) & (taken <= left) | (taken == UNFINISHED) & arrays["is_close"]).all()


def test_a_move_picked_at_random_loses_more_than_a_close_alternative():
    steps = [step.arrays for step in samples(OH_HELL.rules(hand_sizes=[3]), 1000, np.random.default_rng(0))]
    gain, is_close, rows = (
        np.hstack([step[name] for step in steps]) for name in ("gain", "is_close", "rows")
    )
    branched = rows[0] != rows[1]
    assert gain[branched & ~is_close].mean() > gain[is_close].mean() > 0
    assert not gain[~branched].any()
