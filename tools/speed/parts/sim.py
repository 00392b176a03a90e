"""Random play of ten-card hands, with and without observations, beside OpenSpiel's `oh_hell` in Python."""

import time
from collections import Counter
from itertools import count
from random import Random

import numpy as np
import pyspiel

from ohhell import sim
from ohhell.game.game import Game
from tools.speed.figures import Figure

PLAYERS, CARDS = 4, 10
RULES = sim.rules(players=PLAYERS, hand_sizes=[CARDS])
MOVES_A_HAND = RULES.moves_in_hand(CARDS)


def measure(quick):
    rounds, hands = (2, 50) if quick else (20, 500)
    draw, seeds, rng = Random(0), count(), np.random.default_rng(0)
    their_game = pyspiel.load_game("oh_hell", {"players": PLAYERS, "num_tricks_fixed": CARDS})

    def open_spiel():
        # Its chance moves are uniform, so it deals fastest by drawing them like any other move.
        for _ in range(hands):
            state = their_game.new_initial_state()
            while not state.is_terminal():
                state.apply_action(draw.choice(state.legal_actions()))
            state.returns()
        return hands

    def one_at_a_time():
        for _ in range(hands):
            game = Game.begin(RULES, str(next(seeds)))
            while not game.is_over:
                game = game.play(draw.choice(game.position.legal_moves))
        return hands

    def batched():
        return len(sim.new_deals(10 * hands, CARDS, rules=RULES, seed=next(seeds)).play_out("random").points)

    def open_spiel_observed():
        # Its `oh_hell` has no `observation_tensor`; this is the one that its learning agents read.
        for _ in range(hands // 10):
            state = their_game.new_initial_state()
            while not state.is_terminal():
                if not state.is_chance_node():
                    state.information_state_tensor(), state.legal_actions_mask()
                state.apply_action(draw.choice(state.legal_actions()))
            state.returns()
        return hands // 10

    def stepped():
        deals = sim.new_deals(10 * hands, CARDS, rules=RULES, seed=rng)
        while not deals.is_over:
            _, mask = deals.observe(), deals.mask()
            deals.step((rng.random(mask.shape, np.float32) + mask).argmax(1))
        return len(deals.outcomes().points)

    contenders = [open_spiel, one_at_a_time, batched, open_spiel_observed, stepped]
    theirs, single, batch, theirs_observed, observed = _moves_a_cpu_second(rounds, contenders)
    yield Figure("OpenSpiel: moves a CPU-second, with dealing", theirs)
    yield Figure("`Game.play`: moves a CPU-second", single)
    yield Figure("`Deals.play_out`: moves a CPU-second", batch)
    yield Figure("One move at a time, over OpenSpiel", single / theirs, "times")
    yield Figure("Batched, over OpenSpiel", batch / theirs, "times")
    yield Figure("OpenSpiel, with observations and masks: moves a CPU-second", theirs_observed)
    yield Figure("`Deals.step`, with observations and masks: moves a CPU-second", observed)
    yield Figure("Stepped, over OpenSpiel", observed / theirs_observed, "times")


def _moves_a_cpu_second(rounds, contenders):
    """Each contender plays some hands and gives their number. They take turns, so noise falls on all."""
    seconds, hands = Counter(), Counter()
    for _ in range(rounds):
        for play in contenders:
            began = time.process_time()
            hands[play] += play()
            seconds[play] += time.process_time() - began
    return [hands[play] * MOVES_A_HAND / seconds[play] for play in contenders]
