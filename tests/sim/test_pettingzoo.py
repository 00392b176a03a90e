from dataclasses import replace

import pytest

from ohhell import sim
from ohhell.sim.pettingzoo import action_of, env, move_of

# PettingZoo's test objects to a dict, its own way to give an action mask, in any environment but its own.
pytestmark = [
    pytest.mark.filterwarnings("ignore:Observation is not a NumPy array"),
    pytest.mark.filterwarnings("ignore:Observation space for each agent probably should be"),
]


@pytest.mark.parametrize(
    "rules", [sim.rules("quick", 2), sim.rules("quick", 10), sim.rules("romanian-whist", 3, target_score=20)]
)
def test_it_passes_pettingzoos_own_tests(rules):
    from pettingzoo.test import api_test, seed_test

    api_test(env(rules), num_cycles=200)
    seed_test(lambda: env(rules), num_cycles=30)


def test_the_mask_is_the_legal_moves_and_rewards_add_up_to_the_scores():
    table = env(sim.rules("quick"), render_mode="ansi")
    table.reset(seed=1)
    rewards = dict.fromkeys(table.agents, 0)
    with pytest.raises(sim.IllegalMove, match="still being bid"):
        table.step(0)
    for agent in table.agent_iter():
        observation, reward, is_over, _, _ = table.last()
        rewards[agent] += reward
        if not is_over:
            allowed = {move_of(int(action)) for action in observation["action_mask"].nonzero()[0]}
            assert allowed == set(table.position.legal_moves)
        table.step(None if is_over else action_of(sim.ask("medium", table.position)))
    assert tuple(rewards.values()) == table.game.scores
    assert f"seat_0: score {rewards['seat_0']}," in table.render()


def test_an_observation_does_not_change_with_other_seats_cards():
    table = env().unwrapped
    table.reset(seed=1)
    before = [table.observe(agent)["observation"] for agent in ("seat_0", "seat_1")]
    mine, *others = table.game.deal.cards
    table.game = replace(table.game, deal=replace(table.game.deal, cards=(mine, *others[::-1])))
    after = [table.observe(agent)["observation"] for agent in ("seat_0", "seat_1")]
    assert [(one == other).all() for one, other in zip(before, after, strict=True)] == [True, False]
