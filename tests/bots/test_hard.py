from random import Random

import numpy as np
import pytest

from ohhell.bots import hard
from ohhell.bots.network.model import WEIGHTS_FILE, policy_logits
from ohhell.game.game import Game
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


def tricks_on_offer(rules):
    """Positions in which the last to play is over its bid, and may take the trick or not."""
    rng = Random(0)
    for seed in range(300):
        game = Game.begin(rules, str(seed))
        while not game.is_over:
            seen, hand = game.position, game.hand
            is_over_bid = len(hand.on_table) == 3 and hand.tricks_won[hand.turn] > hand.bids[hand.turn]
            if is_over_bid and len({takes(seen, card) for card in seen.legal_cards}) == 2:
                yield seen
            game = game.play(rng.choice(seen.legal_moves[:2] if hand.is_bidding else seen.legal_moves))


def takes(seen, card):
    return seen.hand.after([card]).tricks[-1].winner == seen.seat


@pytest.mark.parametrize(("miss", "least", "most"), [("tricks", 0.9, 1), ("difference", 0, 0.35)])
def test_once_over_its_bid_it_plays_to_the_scoring(miss, least, most):
    """Even where a trick costs a point, taking it can spoil a bid or be the cheapest way out."""
    positions = list(tricks_on_offer(OH_HELL.rules(hand_sizes=[7], scoring={"miss": miss, "bonus": 1})))
    taken = list(map(takes, positions, hard.choose_all(positions)))
    assert len(taken) > 30
    assert least <= sum(taken) / len(taken) <= most


def test_the_weights_are_small_enough_to_ship():
    assert WEIGHTS_FILE.stat().st_size < 3_000_000
