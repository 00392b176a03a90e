from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest

from ohhell.bots import expert, hard
from ohhell.bots.expert.playout import play_out
from ohhell.bots.expert.sampler import Sampler
from ohhell.bots.network.masks import NUMBER, SUIT, SUIT_NUMBER, mask_of
from ohhell.game.presets import OH_HELL
from tests.bots.turns import face_up, position, random_games


def draw(seen, tries=256):
    return Sampler(seen, np.random.default_rng(0)).draw(tries, tries)


def test_sampled_deals_fit_what_the_seat_has_seen():
    for game in random_games()[::197]:
        deals, shares = draw(game.position, 64)
        assert shares.sum() == pytest.approx(1)
        assert (deals.held[0] == mask_of(game.position.cards)).all()
        assert (deals.held.sum(0) == np.bitwise_or.reduce(deals.held)).all()
        for row in range(1, deals.players):
            seat = (game.turn + row) % deals.players
            barred = sum(SUIT[SUIT_NUMBER[suit]] for suit in game.hand.voids()[seat])
            assert (np.bitwise_count(deals.held[row]) == len(game.cards(seat))).all()
            assert not (deals.held[row] & (barred | ~mask_of(game.position.unseen))).any()


def test_a_high_bidder_is_dealt_more_trumps_than_a_seat_that_bid_nothing():
    deals, shares = draw(position("4H 9H 5D JC", 3, 0, size=4))
    _, yet_to_bid, bid_three, bid_nothing = np.bitwise_count(deals.held & SUIT[SUIT_NUMBER["S"]]) @ shares
    assert bid_three > yet_to_bid + 0.5
    assert bid_nothing < yet_to_bid


def test_a_playout_ends_as_the_game_would_with_hard_in_every_seat():
    for game in random_games()[::151]:
        move = game.position.legal_moves[-1]
        ending = play_out(face_up([game]).take(np.zeros(2, int)), np.array([NUMBER.get(move, move)]))
        hand = game.hand.after([move])
        while not hand.is_over:
            hand = hand.after(hard.choose_all([replace(game, hand=hand).position]))
        assert np.array_equal(ending[:, :, 0, 1], np.roll([hand.bids, hand.tricks_won], -game.turn, 1))


def test_one_position_has_one_answer_in_any_thread():
    close_calls = [position(cards, 1, 0, size=3) for cards in ("8S JH 4D", "5S KH 9C", "AH KD 7C")]
    alone = [expert.choose(seen) for seen in close_calls]
    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(expert.choose, close_calls)) == alone


def test_when_no_deal_is_found_it_plays_as_hard_does(monkeypatch):
    monkeypatch.setattr(Sampler, "draw", lambda *_: None)
    seen = position("8S JH 4D", 1, 0, size=3)
    assert [expert.choose(seen)] == hard.choose_all([seen])


def duck_or_spoil(hands, number, scores):
    """Seat 3 bid 0 and can duck for 10 points. Taking the trick spoils that, and seat 0's 15 as well."""
    rules = OH_HELL.rules(hand_sizes=[2] * hands, scoring={"per_bid": 5})
    return position("AH 2H", 1, 0, 0, 0, "KH", "3H", "8H", size=2, rules=rules, number=number, scores=scores)


@pytest.mark.parametrize(
    ("number", "scores", "right"),
    [
        pytest.param(9, (99, 50, 50, 100), "AH", id="in the last hand, to stop the only rival"),
        pytest.param(9, (50, 50, 99, 100), "2H", id="not if the rival is another"),
        pytest.param(9, (70, 50, 50, 100), "2H", id="not if the game is safe"),
        pytest.param(4, (99, 50, 50, 100), "2H", id="not in the middle of the game"),
        pytest.param(0, (99, 50, 50, 100), "2H", id="not outside a game"),
    ],
)
def test_it_gives_up_its_bid_to_win_the_game(number, scores, right):
    assert expert.choose(duck_or_spoil(9, number, scores)) == right
