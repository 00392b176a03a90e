"""Positions for the bots' tests."""

from functools import cache

from ohhell.game.cards import sort_cards
from ohhell.game.game import Game
from ohhell.game.hand import Hand
from ohhell.game.position import Position
from ohhell.game.presets import OH_HELL
from tests.game.tables import at_random, house_rules


def games_along(rules, seed, choose):
    """The game before each of its moves."""
    game = Game.begin(rules, seed)
    while not game.is_over:
        yield game
        game = game.play(choose(game.position))


@cache
def random_games():
    """Random play reaches what good play never would. A seventh of the grid has every option in it."""
    tables = list(house_rules())[::7]
    return [
        game for seed, rules in enumerate(tables) for game in games_along(rules, str(seed), at_random(seed))
    ]


def position(cards, *moves, size, turn_up="2S", number=0, scores=(0, 0, 0, 0), rules=None):
    """Seat 3 deals, so seat 0 bids and leads first."""
    hand = Hand.begin(rules or OH_HELL.rules(), number, size, 3, turn_up, turn_up[1]).after(moves)
    return Position(hand, sort_cards(cards.split()), scores)
