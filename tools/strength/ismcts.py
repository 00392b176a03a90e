"""OpenSpiel's information-set Monte Carlo tree search, as a player of `oh-hell` or `quick`.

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

from ohhell.game.cards import RANK_OF, SUIT_OF, Card, Move
from ohhell.game.position import Position
from ohhell.sim import draw_deals

PLAYERS = range(3, 8)  # all that OpenSpiel seats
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
    return [choose(seen) if len(seen.legal_moves) > 1 else seen.legal_moves[0] for seen in positions]


def choose(position: Position, simulations: int = SIMULATIONS) -> Move:
    seed, players = crc32(repr(position).encode()), position.hand.rules.players
    random, game = Random(seed), pyspiel.load_game("oh_hell", {"players": players, "off_bid_penalty": True})
    deals = draw_deals(position, simulations, seed=seed)
    states = [_state(game, position, deals.cards(deal)) for deal in range(simulations)]
    bot = ISMCTSBot(
        game, _Rollout(random), EXPLORATION, simulations, random_state=np.random.RandomState(seed)
    )
    bot.set_resampler(lambda *_: _ScoredState(states.pop()))
    return {_action(move): move for move in position.legal_moves}[bot.step(states[0].clone())]


def _state(game: pyspiel.Game, position: Position, held: Sequence[Sequence[Card]]) -> pyspiel.State:
    hand, players = position.hand, len(held)
    dealt = [list(cards) for cards in held]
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
