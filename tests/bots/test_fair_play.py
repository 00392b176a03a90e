"""What holds for every level: legal moves, made without a look at anyone else's cards."""

from dataclasses import replace
from random import Random

import pytest

from ohhell import bots
from ohhell.bots import expert, hard
from ohhell.game.game import Game
from ohhell.game.presets import OH_HELL
from ohhell.game.seats import Level
from tests.bots.turns import games_along, random_games
from tests.game.referee import check_game
from tests.game.tables import at_random, house_rules


def with_hidden_cards_swapped(game, draw):
    unseen, played = game.position.unseen, game.hand.played
    draw.shuffle(unseen)
    hands = tuple(
        cards if seat == game.turn else tuple(card if card in played else unseen.pop() for card in cards)
        for seat, cards in enumerate(game.deal.cards)
    )
    return replace(game, seed="another", deal=replace(game.deal, cards=hands))


@pytest.mark.parametrize("level", Level)
def test_swapping_the_hidden_cards_changes_no_move(level):
    games = list(games_along(OH_HELL.rules(hand_sizes=[4]), "swap", at_random(1)))[:-4]
    for game in games[::3] if level is Level.EXPERT else games:
        swapped = with_hidden_cards_swapped(game, Random(1))
        assert swapped.deal.cards != game.deal.cards
        assert bots.choose(level, swapped.position, 7) == bots.choose(level, game.position, 7)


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
def test_expert_moves_legally_by_any_house_rule_after_any_play(count):
    choices = [game.position for game in random_games() if len(game.position.legal_moves) > 1]
    for position in Random(count).sample(choices, count):
        assert expert.choose(position) in position.legal_moves
