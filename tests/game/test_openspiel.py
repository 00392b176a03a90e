"""The engine against OpenSpiel's `oh_hell`, which others wrote from the same rules."""

from random import Random

import pyspiel
import pytest

from ohhell.game.game import Game
from ohhell.game.presets import OH_HELL
from ohhell.game.rules import Miss

HANDS = 210  # at each of five tables under each of two scorings


def action(move):
    return 52 + move if isinstance(move, int) else "23456789TJQKA".index(move[0]) * 4 + "CDSH".index(move[1])


def dealt_alike(their_game, deal):
    state = their_game.new_initial_state()
    cards = [card for one_each in zip(*deal.cards, strict=True) for card in one_each]
    for chance in (deal.size, deal.dealer, *map(action, [*cards, deal.turn_up])):
        state.apply_action(chance)
    return state


@pytest.mark.parametrize("off_bid_penalty", [True, False])
@pytest.mark.parametrize("players", range(3, 8))
def test_turns_legal_moves_and_scores_agree(players, off_bid_penalty):
    their_game = pyspiel.load_game("oh_hell", {"players": players, "off_bid_penalty": off_bid_penalty})
    scoring = {"miss": Miss.DIFFERENCE if off_bid_penalty else Miss.TRICKS}
    draw = Random(f"{players} {off_bid_penalty}")
    for _ in range(HANDS):
        size = draw.randint(1, 51 // players)  # OpenSpiel always turns a card up
        game = Game.begin(OH_HELL.rules(players, hand_sizes=[size], scoring=scoring), str(draw.random()))
        state = dealt_alike(their_game, game.deal)
        while not game.is_over:
            moves = game.position.legal_moves
            assert state.current_player() == game.turn  # so the winner of each trick agrees
            assert state.legal_actions() == sorted(map(action, moves))
            move = draw.choice(moves)
            state.apply_action(action(move))
            game = game.play(move)
        assert state.is_terminal()
        assert state.returns() == list(game.scores)
        if off_bid_penalty:
            plain = OH_HELL.scoring.points
            assert [max(0, points) for points in state.returns()] == list(
                map(plain, game.hand.bids, game.hand.tricks_won)
            )
