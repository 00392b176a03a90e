"""Other people's bots, as choosers."""

import runpy
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from zlib import crc32

import pyspiel

from ohhell.game.cards import RANK_OF, SUIT_OF, Card, Move
from ohhell.game.game import Game
from ohhell.game.position import Position
from tools.strength.duel import Chooser

SIMULATIONS = 1000
EXPLORATION = 10.0  # UCT's constant, on the scale of a made bid


def yardstick(folder: Path) -> Chooser:
    """The `choose` of `sparring.py` in that folder, which takes the API's Game object."""
    choose = runpy.run_path(str(folder / "sparring.py"))["choose"]

    @lru_cache(maxsize=4096)  # a board's rotations share many positions
    def answer(position: Position) -> Move:
        moves = position.legal_moves
        return moves[0] if len(moves) == 1 else next(iter(choose(_game_object(position)).values()))

    return lambda games: [answer(Position(game.hand, game.position.cards, ())) for game in games]


def _game_object(position: Position) -> dict:
    hand = position.hand
    public = {
        name: getattr(hand, name) for name in ("size", "dealer", "turn_up", "trump", "bids", "tricks_won")
    }
    tricks = {
        "tricks": [trick._asdict() for trick in hand.tricks],
        "trick": hand.trick and hand.trick._asdict(),
    }
    legal = {"legal_bids": hand.legal_bids, "legal_cards": position.legal_cards}
    return {"hand": public | tricks, "you": {"seat": position.seat, "cards": position.cards, **legal}}


def open_spiel(games: Sequence[Game]) -> list[Move]:
    return [_search(game) for game in games]


def _search(game: Game) -> Move:
    legal = {_action(move): move for move in game.position.legal_moves}
    if len(legal) == 1:
        return next(iter(legal.values()))
    seed = crc32(repr((game.seed, game.hand)).encode()) >> 1
    rollouts = pyspiel.RandomRolloutEvaluator(1, seed)
    best = pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT
    bot = pyspiel.ISMCTSBot(seed, rollouts, EXPLORATION, SIMULATIONS, -1, best, False, False)
    return legal[bot.step(_state(game))]


def _state(game: Game) -> pyspiel.State:
    hand, players = game.hand, game.rules.players
    state = pyspiel.load_game("oh_hell", {"players": players, "off_bid_penalty": True}).new_initial_state()
    dealt = [card for one_each in zip(*game.deal.cards, strict=True) for card in one_each]
    bids = [hand.bids[(hand.dealer + 1 + place) % players] for place in range(players)]
    moves = [*dealt, hand.turn_up, *bids, *(card for _, card, _ in hand.plays())]
    for action in (hand.size, hand.dealer, *(_action(move) for move in moves if move is not None)):
        state.apply_action(action)
    return state


def _action(move: Card | int) -> int:
    return 52 + move if isinstance(move, int) else 4 * RANK_OF[move] + "CDSH".index(SUIT_OF[move])
