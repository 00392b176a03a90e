"""Oh Hell as a PettingZoo AEC environment. It needs the extra: `pip install "ohhell[pettingzoo]"`.

An episode is a whole game, and each seat is rewarded with its points at the end of every hand. Actions 0 to
51 play a card, numbered as in `sim.CARDS`, and action 52 + n bids n.
"""

from random import Random
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

try:
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ImportError as error:
    raise ImportError('ohhell.sim.pettingzoo needs an extra: pip install "ohhell[pettingzoo]"') from error

from ohhell.bots.masks import CARDS, NUMBER, SUIT_NUMBER
from ohhell.game.cards import Move
from ohhell.game.game import Game
from ohhell.game.position import Position
from ohhell.game.presets import OH_HELL
from ohhell.game.rules import Rules

FIRST_BID = len(CARDS)


def env(rules: Rules | None = None, render_mode: str | None = None) -> Any:
    return OrderEnforcingWrapper(OhHellEnv(rules, render_mode))


def action_of(move: Move) -> int:
    return FIRST_BID + move if isinstance(move, int) else NUMBER[move]


def move_of(action: int) -> Move:
    return CARDS[action] if 0 <= action < FIRST_BID else action - FIRST_BID


class OhHellEnv(AECEnv):  # type: ignore[misc]
    metadata: ClassVar = {"name": "oh_hell_v0", "render_modes": ["ansi"], "is_parallelizable": False}

    def __init__(self, rules: Rules | None = None, render_mode: str | None = None) -> None:
        super().__init__()
        self.rules, self.render_mode, self._seeds = rules or OH_HELL.rules(), render_mode, Random()
        self.possible_agents = [f"seat_{seat}" for seat in range(self.rules.players)]
        self._counts = max(self.rules.hand_sizes) + 1  # the values that a bid or a count of tricks can take
        self._actions = FIRST_BID + self._counts
        self.game = Game.begin(self.rules, "unused until reset")
        self.action_spaces = {agent: spaces.Discrete(self._actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, self._features(0).shape, np.int8),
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

    def observe(self, agent: str) -> dict[str, NDArray[np.int8]]:
        seat = self.possible_agents.index(agent)
        moves = self.position.legal_moves if self.game.turn == seat else []
        return {
            "observation": self._features(seat),
            "action_mask": _flags(self._actions, *map(action_of, moves)),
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

    def _features(self, seat: int) -> NDArray[np.int8]:
        """What the seat can see of this hand, as flags. docs/sim.md lists them."""
        hand, players, counts = self.game.hand, self.rules.players, self._counts
        plays, voids = list(hand.plays()), hand.voids()
        parts = [
            _flags(52, *(NUMBER[card] for card in self.game.cards(seat))),
            _flags(52, NUMBER.get(hand.turn_up or "")),
            _flags(5, SUIT_NUMBER[hand.trump]),
            _flags(counts, hand.size),
            _flags(players, (hand.dealer - seat) % players),
        ]
        for other in ((seat + step) % players for step in range(players)):
            played = [card for by, card, _ in plays if by == other]
            parts += [
                _flags(counts, hand.bids[other]),
                _flags(counts, hand.tricks_won[other]),
                _flags(4, *(SUIT_NUMBER[suit] for suit in voids[other])),
                _flags(52, *(NUMBER[card] for card in played if card not in hand.on_table)),
                _flags(52, *(NUMBER[card] for card in played if card in hand.on_table)),
            ]
        return np.concatenate(parts)


def _flags(length: int, *indexes: int | None) -> NDArray[np.int8]:
    flags = np.zeros(length, np.int8)
    flags[[index for index in indexes if index is not None]] = 1
    return flags
