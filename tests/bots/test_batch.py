"""The array form of a hand, held to the rules in `game`."""

import numpy as np
import pytest

from ohhell.bots.batch import HandBatch, order_of
from ohhell.bots.masks import NUMBER, SUIT, SUIT_NUMBER
from ohhell.bots.network.features import features
from ohhell.game.game import Game
from tests.bots.turns import random_games
from tests.game.tables import SEATS, at_random, house_rules
from tools.strength.calibration import face_up


@pytest.mark.parametrize("players", SEATS)
def test_hands_played_in_step_match_the_games(players):
    choose = at_random(players)
    for index, rules in enumerate([rules for rules in house_rules() if rules.players == players][::5]):
        games = [Game.resume(rules, f"{index}-{n}", n, 2, (), (0,) * players) for n in range(3)]
        batch = face_up(games)
        while batch.left:
            afresh, (options, legal) = face_up(games), batch.options()
            assert np.array_equal(batch.seats, afresh.seats)
            assert np.array_equal(batch.common, afresh.common)
            for column, game in enumerate(games):
                assert set(batch.decode(options[legal[:, column], column])) == set(game.position.legal_moves)
            moves = [choose(game.position) for game in games]
            hands = [game.hand.after([move]) for game, move in zip(games, moves, strict=True)]
            games = [game.reach(hand) for game, hand in zip(games, hands, strict=True)]
            batch = batch.after(np.array([NUMBER.get(move, move) for move in moves]))
        for column, hand in enumerate(hands):
            assert hand.is_over
            won = batch.in_bidding_order(batch.won)[:, column]
            points = batch.in_bidding_order(batch.points())[:, column]
            assert [points[order_of(hand, seat)] for seat in range(players)] == list(hand.points)
            assert [won[order_of(hand, seat)] for seat in range(players)] == list(hand.tricks_won)


def test_voids_are_those_that_the_play_has_shown():
    for game in random_games()[::5]:
        voids = [sum(SUIT[SUIT_NUMBER[suit]] for suit in suits) for suits in game.hand.voids()]
        assert HandBatch.of([game.position]).void[:, 0].tolist() == voids[game.turn :] + voids[: game.turn]


def test_the_network_sees_no_more_when_every_hand_is_face_up():
    """Training and search hold all the cards in one array, and must not leak them."""
    for game in random_games()[::11]:
        for open_, hidden in zip(
            features(face_up([game])), features(HandBatch.of([game.position])), strict=True
        ):
            assert np.isfinite(hidden).all()
            assert np.array_equal(open_, hidden)
