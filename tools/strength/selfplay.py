"""Positions to measure on."""

from collections.abc import Sequence

from ohhell.game.cards import Move
from ohhell.game.game import Game
from ohhell.game.rules import Rules
from ohhell.game.seats import Level
from tools.strength.duel import level


def decisions(name: Level, rules: Rules, seeds: Sequence[str]) -> list[tuple[Game, Move]]:
    """Every turn that offered a choice, and the move made, with that level in all seats."""
    games, choose, turns = [Game.begin(rules, seed) for seed in seeds], level(name), []
    while not games[0].is_over:
        moved = list(zip(games, choose(games), strict=True))
        turns += [(game, move) for game, move in moved if len(game.position.legal_moves) > 1]
        games = [game.play(move) for game, move in moved]
    return turns
