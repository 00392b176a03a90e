"""OpenSpiel's information-set Monte Carlo tree search, as a player of `oh-hell`.

Its own sampler shuffles only the cards that were really dealt, which tells it which cards are out. Here it
gets deals drawn from all the unseen cards, and plays for our scoring.
"""

from collections.abc import Sequence
from random import Random
from zlib import crc32

import numpy as np
import pyspiel
from open_spiel.python.algorithms.ismcts import ISMCTSBot
from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator

from ohhell.bots.expert.sampler import Sampler
from ohhell.bots.masks import CARDS, numbers_in
from ohhell.game.cards import RANK_OF, SUIT_OF, Card, Move
from ohhell.game.position import Position

SIMULATIONS = 1000
EXPLORATION = 10.0  # UCT's constant, on the scale of a made bid


class _ScoredState:
    """OpenSpiel's state, in which a miss loses points, with a miss scoring 0."""

    def __init__(self, state: pyspiel.State) -> None:
        self.state = state

    def __getattr__(self, name: str):
        return getattr(self.state, name)

    def returns(self) -> np.ndarray:
        return np.maximum(self.state.returns(), 0)


class _Rollout(RandomRolloutEvaluator):
    """One random playout, as the base class makes, but several times faster."""

    def __init__(self, random: Random) -> None:
        self.random = random

    def evaluate(self, scored: _ScoredState) -> np.ndarray:
        state = scored.clone()
        while not state.is_terminal():
            state.apply_action(self.random.choice(state.legal_actions()))
        return _ScoredState(state).returns()


def choose_all(positions: Sequence[Position]) -> list[Move]:
    return [choose(position) for position in positions]


def choose(position: Position, simulations: int = SIMULATIONS) -> Move:
    seed, players = crc32(repr(position).encode()), position.hand.rules.players
    random, game = Random(seed), pyspiel.load_game("oh_hell", {"players": players, "off_bid_penalty": True})
    deals, weights = Sampler(position, np.random.default_rng(seed), weighted=False).draw(
        simulations, simulations
    )
    cards = [numbers_in(held).T.tolist() if held[0] else [[]] * len(deals) for held in deals.held]
    states = [_state(game, position, held) for held in zip(*cards, strict=True)]
    cumulative = weights.cumsum().tolist()
    bot = ISMCTSBot(
        game, _Rollout(random), EXPLORATION, simulations, random_state=np.random.RandomState(seed)
    )
    bot.set_resampler(lambda *_: _ScoredState(random.choices(states, cum_weights=cumulative)[0].clone()))
    return {_action(move): move for move in position.legal_moves}[bot.step(states[0])]


def _state(game: pyspiel.Game, position: Position, held: Sequence[list[int]]) -> pyspiel.State:
    """`held` has the numbers of each seat's cards, from the seat on turn."""
    hand, players = position.hand, len(held)
    dealt = [[CARDS[card] for card in held[seat - position.seat]] for seat in range(players)]
    for seat, card, _ in hand.plays():
        dealt[seat].append(card)
    bids = [hand.bids[(hand.dealer + 1 + place) % players] for place in range(players)]
    moves = [card for one_each in zip(*dealt, strict=True) for card in one_each]
    moves += hand.turn_up, *bids, *(card for _, card, _ in hand.plays())
    state = game.new_initial_state()
    for action in (hand.size, hand.dealer, *(_action(move) for move in moves if move is not None)):
        state.apply_action(action)
    return state


def _action(move: Card | int) -> int:
    return 52 + move if isinstance(move, int) else 4 * RANK_OF[move] + "CDSH".index(SUIT_OF[move])
