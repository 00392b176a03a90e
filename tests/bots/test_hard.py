import numpy as np
import pytest

from ohhell.bots import hard
from ohhell.bots.network.model import WEIGHTS_FILE, policy_logits
from ohhell.game.presets import OH_HELL
from tests.bots.turns import position, random_games


def test_a_batch_of_mixed_rules_gets_the_answers_that_each_would_get_alone():
    positions = [game.position for game in random_games()]
    assert hard.choose_all(positions)[::3] == [hard.choose_all([alone])[0] for alone in positions[::3]]


def test_a_near_tie_is_not_decided_by_the_rounding_of_a_batch(monkeypatch):
    def tied_but_for_rounding(tables, legal):
        preference = np.zeros_like(policy_logits(tables, legal))
        preference[len(tables) % 2] += 1e-5
        return preference

    monkeypatch.setattr(hard, "policy_logits", tied_but_for_rounding)
    lead = position("9H 9D", 1, 0, 0, 0, size=2)
    assert hard.choose_all([lead, lead]) == hard.choose_all([lead]) * 2


def test_no_positions_get_no_moves():
    assert hard.choose_all([]) == []


@pytest.mark.parametrize(("miss", "right"), [("tricks", "AH"), ("difference", "3H")])
def test_once_over_its_bid_it_plays_to_the_scoring(miss, right):
    rules = OH_HELL.rules(scoring={"miss": miss, "bonus": 1})
    # Seat 3 has one trick too many, and the others' bids are out of reach.
    tricks = ["3D", "4D", "5D", "AD", "4C", "AC", "5C", "6C", "4H", "5H", "6H"]
    last_to_play = position("AH 3H", 4, 4, 4, 0, *tricks, size=4, rules=rules)
    assert hard.choose_all([last_to_play]) == [right]


def test_the_weights_are_small_enough_to_ship():
    assert WEIGHTS_FILE.stat().st_size < 3_000_000
