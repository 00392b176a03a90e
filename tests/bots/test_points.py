import numpy as np
import pytest

from ohhell.bots.points import points_tables
from ohhell.game.rules import Miss, Scoring


def described(scoring, size=8):
    tables = points_tables(((scoring, size),), 4)
    return np.concatenate([tables.made, tables.slopes])[:, 0]


def test_the_slopes_recover_the_terms_of_a_scoring():
    scoring = Scoring(20, 3, squared=True, miss=Miss.DIFFERENCE, miss_factor=2, zero_bonus=5, zero_per_card=1)
    tables = points_tables(((scoring, 8),), 4)
    assert tables.slopes[:, 0] * tables.unit == pytest.approx([20, 0, 3, 0, 2, 5 + 8 - 20], abs=1e-4)


def test_scorings_that_differ_by_a_constant_or_a_factor_look_the_same_to_the_network():
    plain = described(Scoring(bonus=10, miss=Miss.TRICKS))
    assert described(Scoring(bonus=4, miss=Miss.TRICKS, miss_penalty=6)) == pytest.approx(plain)
    assert described(Scoring(bonus=100, per_bid=10, miss=Miss.TRICKS, miss_factor=10)) == pytest.approx(plain)


def test_a_scoring_that_gives_nothing_is_still_described_in_finite_numbers():
    assert not described(Scoring(bonus=0, per_bid=0)).any()
