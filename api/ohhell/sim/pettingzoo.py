"""Oh Hell as a PettingZoo AEC environment. It needs the extra: `pip install "ohhell[pettingzoo]"`.

An episode is a whole game, and each seat is rewarded with its points at the end of every hand. Observations,
masks and actions are those of `ohhell.sim.observations`.
"""

from random import Random
from typing import Any, ClassVar

import numpy as np

try:
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ImportError as error:
    raise ImportError('ohhell.sim.pettingzoo needs an extra: pip install "ohhell[pettingzoo]"') from error

from ohhell.game.game import Game
from ohhell.game.position import Position
from ohhell.game.presets import OH_HELL
from ohhell.game.rules import Rules
from ohhell.sim.observations import FIRST_BID, Vector, action_of, count_actions, mask, move_of, observe_seat

__all__ = ["FIRST_BID", "OhHellEnv", "action_of", "env", "move_of"]


def env(rules: Rules | None = None, render_mode: str | None = None) -> Any:
    return OrderEnforcingWrapper(OhHellEnv(rules, render_mode))


class OhHellEnv(AECEnv):  # type: ignore[misc]
    metadata: ClassVar = {"name": "oh_hell_v0", "render_modes": ["ansi"], "is_parallelizable": False}

    def __init__(self, rules: Rules | None = None, render_mode: str | None = None) -> None:
        super().__init__()
        self.rules, self.render_mode, self._seeds = rules or OH_HELL.rules(), render_mode, Random()
        self.possible_agents = [f"seat_{seat}" for seat in range(self.rules.players)]
        self._actions = count_actions(self.rules)
        self.game = Game.begin(self.rules, "unused until reset")
        self.action_spaces = {agent: spaces.Discrete(self._actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, self.observe(agent)["observation"].shape, np.int8),
                action_mask=spaces.Box(0, 1, (self._actions,), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":
        return self.action_spaces[agent]

    @property
    def position(self) -> Position:
        """Of the seat on turn, for `sim.ask`."""
        return self.game.position

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._seeds.seed(int(seed))
        self.game = Game.begin(self.rules, self._seeds.randbytes(16).hex())
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[self.game.hand.turn]

    def step(self, action: int | None) -> None:
        """An action outside the mask raises `IllegalMove`, with the reason, and changes nothing."""
        if self.game.is_over:
            self._was_dead_step(action)
            return
        if action is None:
            raise ValueError(f"{self.agent_selection} is on turn, and needs an action.")
        before, self.game = self.game, self.game.play(move_of(int(action)))
        self._cumulative_rewards[self.agent_selection] = 0
        gains = (now - then for now, then in zip(self.game.scores, before.scores, strict=True))
        self.rewards = dict(zip(self.agents, gains, strict=True))
        self.terminations = dict.fromkeys(self.agents, self.game.is_over)
        self.agent_selection = self.agents[self.game.hand.turn]
        self._accumulate_rewards()

    def observe(self, agent: str) -> dict[str, Vector]:
        game, seat = self.game, self.possible_agents.index(agent)
        return {
            "observation": observe_seat(game.hand, seat, game.cards(seat)),
            "action_mask": mask(game.position) if game.turn == seat else np.zeros(self._actions, np.int8),
        }

    def render(self) -> str:
        hand, game = self.game.hand, self.game
        lines = [
            f"Hand {hand.number}, trumps {hand.trump or 'none'}, on the table: {' '.join(hand.on_table)}"
        ]
        for seat, agent in enumerate(self.possible_agents):
            figures = f"score {game.scores[seat]}, bid {hand.bids[seat]}, won {hand.tricks_won[seat]}"
            lines.append(f"{agent}: {figures}, holds {' '.join(game.cards(seat))}")
        return "\n".join(lines)

    def close(self) -> None:
        """There is nothing to release."""
