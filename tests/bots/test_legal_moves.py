"""The strong levels move legally under any house rule."""

from random import Random

import pytest

from ohhell.bots import expert, hard
from ohhell.game.game import Game
from tests.bots.turns import random_games
from tests.game.referee import check_game
from tests.game.tables import house_rules


@pytest.mark.slow
def test_hard_plays_whole_games_by_every_house_rule():
    games = [Game.begin(rules, str(seed)) for seed, rules in enumerate(house_rules())]
    turns = [[] for _ in games]
    while going := [index for index, game in enumerate(games) if not game.is_over]:
        positions = [games[index].position for index in going]
        for index, position, move in zip(going, positions, hard.choose_all(positions), strict=True):
            turns[index].append((position, move))
            games[index] = games[index].play(move)
    for made, game in zip(turns, games, strict=True):
        check_game(made, game)


@pytest.mark.parametrize("count", [6, pytest.param(120, marks=pytest.mark.slow)])
@pytest.mark.slow
def test_expert_moves_legally_by_any_house_rule_after_any_play(count):
    choices = [game.position for game in random_games() if len(game.position.legal_moves) > 1]
    for position in Random(count).sample(choices, count):
        assert expert.choose(position) in position.legal_moves
