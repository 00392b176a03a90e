"""Deals in arrays, held to the engine."""

from collections import Counter
from itertools import combinations

import numpy as np
import pytest

from ohhell import sim
from ohhell.game.cards import SUIT_OF, sort_cards

RULES = [
    sim.rules(hand_sizes=[10]),
    sim.rules("romanian-whist", 5, hand_sizes=[8]),
    sim.rules(players=7, hand_sizes=[7], break_trumps=True),
]


def positions(rules, seed):
    return [
        position
        for position, _ in sim.decisions(sim.play(["random"] * rules.players, rules=rules, seed=seed))
    ]


@pytest.mark.parametrize("rules", RULES)
def test_drawn_deals_fit_all_that_the_seat_has_seen(rules):
    for position in positions(rules, "fit")[::3]:
        hand, deals = position.hand, sim.draw_deals(position, 5, seed=1)
        played = Counter(seat for seat, _, _ in hand.plays())
        assert len(deals) == 5
        for index in range(5):
            cards = deals.cards(index)
            others = [card for seat, held in enumerate(cards) if seat != position.seat for card in held]
            assert cards[position.seat] == position.cards
            assert [len(held) for held in cards] == [
                hand.size - played[seat] for seat in range(rules.players)
            ]
            assert len(set(others) & set(position.unseen)) == len(others)
            assert not any(SUIT_OF[card] in out for held, out in zip(cards, hand.voids()) for card in held)  # noqa: B905
            assert cards == [sort_cards(np.array(sim.CARDS)[flags].tolist()) for flags in deals.held[index]]


def test_every_deal_that_fits_is_equally_likely():
    """Seat 1 is out of hearts and seat 2 of hearts and spades, so dealing them in turn would be biased."""
    rules = sim.rules(players=3, pack_size=16, hand_sizes=[4])
    game = sim.game_at(
        rules=rules, size=4, dealer=2, turn_up="JC", bids=[2, 1, 0], plays="AH JD QD AS JS KD", cards="KH QC"
    )
    position = sim.position(game)
    fitting = [
        (first, second)
        for first in combinations([card for card in position.unseen if card[1] != "H"], 2)
        for second in combinations(
            [card for card in position.unseen if card[1] in "DC" and card not in first], 2
        )
    ]
    drawn = Counter()
    for seed in range(10):
        deals = sim.draw_deals(position, 450, seed=seed)
        drawn.update(tuple(map(frozenset, deals.cards(index)[1:])) for index in range(450))
    assert set(drawn) == {tuple(map(frozenset, deal)) for deal in fitting}
    assert all(count == pytest.approx(4500 / len(fitting), rel=0.2) for count in drawn.values())


def test_inferring_gives_trumps_to_a_seat_that_bid_high():
    game = sim.game_at(size=3, dealer=3, turn_up="2S", bids=[3, 0, None, None], cards="2H 2D 2C")
    drawn = [sim.draw_deals(sim.position(game), 1200, infer=infer, seed=1) for infer in (False, True)]
    plain, inferred = (deals.held[:, :2, :13].sum(2).mean(0) for deals in drawn)
    assert plain == pytest.approx([0.75, 0.75], abs=0.15)
    assert inferred[0] > 1.5 > 0.6 > inferred[1]


@pytest.mark.parametrize("rules", RULES)
def test_playing_out_by_hard_is_what_hard_does_a_move_at_a_time(rules):
    position = positions(rules, "out")[-3 * rules.players - 1]
    moves, deals = position.legal_moves, sim.draw_deals(position, 2, seed=2)
    outcomes = deals.try_moves(moves, by="hard")
    for tried, deal in np.ndindex(len(moves), 2):
        hand, cards = position.hand.after([moves[tried]]), deals.cards(deal)
        while not hand.is_over:
            held = sort_cards(set(cards[hand.turn]) - hand.played)
            hand = hand.after([sim.ask("hard", sim.Position(hand, held, position.scores))])
        assert [tuple(each[tried, deal]) for each in outcomes] == [hand.bids, hand.tricks_won, hand.points]
    assert outcomes.margins[0, 0, 0] == pytest.approx(
        outcomes.points[0, 0, 0] - outcomes.points[0, 0, 1:].mean()
    )


def test_random_play_of_new_deals_is_fair_and_legal():
    deals = sim.new_deals(5000, 3, seed=1)
    outcomes = deals.play_out(seed=1)
    assert (deals.held.sum(2) == 3).all()
    assert deals.held.sum(1).max() == 1
    assert deals.held.mean(0) == pytest.approx(np.full((4, 52), 3 / 52), abs=0.015)
    assert (outcomes.tricks.sum(1) == 3).all()
    assert (outcomes.bids.sum(1) != 3).all()  # the hook
    assert np.bincount(outcomes.bids[:, 0]) / 5000 == pytest.approx([0.25] * 4, abs=0.02)
    assert (outcomes.points == np.where(outcomes.bids == outcomes.tricks, 10 + outcomes.bids, 0)).all()
    assert (deals.play_out(seed=1).points == outcomes.points).all()


@pytest.mark.parametrize("move", [4, -1, "AS", "nothing"])
def test_an_illegal_move_is_not_tried(move):
    with pytest.raises(ValueError, match="not a legal move"):
        sim.new_deals(2, 3).try_moves([move])
