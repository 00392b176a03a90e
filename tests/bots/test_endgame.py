"""The endgame search against brute force over every deal, on endings generated with short packs."""

from collections import defaultdict
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from ohhell.bots import expert
from ohhell.bots.expert import endgame
from ohhell.game.cards import sort_cards
from ohhell.game.game import Game
from ohhell.game.hand import Hand
from ohhell.game.position import Position
from ohhell.game.presets import OH_HELL
from ohhell.game.rules import Miss
from tests.bots.turns import position

# Seats, pack, size of the hand, and the most moves that may be left for brute force to stay quick.
TABLES = [
    (3, 12, 2, 5),
    (3, 12, 3, 7),
    (3, 12, 4, 7),
    (3, 16, 4, 6),
    (4, 16, 3, 6),
    (4, 12, 2, 7),
    (3, 8, 1, 6),
]
TABLES += [(3, 8, 2, 8), (3, 32, 2, 4), (5, 16, 3, 7), (2, 12, 3, 5), (2, 8, 2, 6), (8, 8, 1, 10)]


def endings(count):
    """Positions with a choice, late in a last hand that was played at random from close scores."""
    draw = Random("endings")
    while count:
        players, pack_size, size, most_left = TABLES[count % len(TABLES)]
        rules = OH_HELL.rules(
            players,
            pack_size=pack_size,
            hand_sizes=[1, size],
            trump_cycle=draw.choice([(), (), ("H",), (None,)]),
            must_trump=draw.random() < 0.3,
            break_trumps=draw.random() < 0.4,
            scoring={"miss": draw.choice(list(Miss))},
        )
        game = Game.resume(rules, str(draw.random()), 0, 2, (), tuple(draw.choices(range(5), k=players)))
        for _ in range(rules.moves_in_hand(size) - draw.randint(most_left - 1, most_left)):
            game = game.play(draw.choice(game.position.legal_moves))
        if len(game.position.legal_moves) > 1:
            count -= 1
            yield game.position


def fitting_deals(seen):
    """Every way to fill the other hands in which the engine would have allowed the plays so far."""
    hand, plays = seen.hand, list(seen.hand.plays())
    start = Hand.begin(hand.rules, hand.number, hand.size, hand.dealer, hand.turn_up, hand.trump)
    start = start.after(sorted_bids(hand))
    before = [start.after([card for _, card, _ in plays[:made]]) for made in range(len(plays))]

    def allows(seat, held):
        own = [(then, card) for then, (who, card, _) in zip(before, plays, strict=True) if who == seat]
        return all(
            card in Position(then, (*held, *(later for _, later in own[index:])), ()).legal_cards
            for index, (then, card) in enumerate(own)
        )

    deals = [{seen.seat: frozenset(seen.cards)}]
    for seat in set(range(hand.rules.players)) - {seen.seat}:
        holds = hand.size - sum(who == seat for who, _, _ in plays)
        hands = [frozenset(held) for held in combinations(seen.unseen, holds) if allows(seat, held)]
        deals = [
            deal | {seat: held}
            for deal in deals
            for held in hands
            if all(map(held.isdisjoint, deal.values()))
        ]
    return deals


def sorted_bids(hand):
    first = hand.dealer + 1
    return [bid for bid in hand.bids[first:] + hand.bids[:first] if bid is not None]


def brute_force(seen, hand, deals):
    """The worst and the best share of the win. One move must serve for all the deals that still fit."""
    if hand.is_over:
        totals = [score + points for score, points in zip(seen.scores, hand.points, strict=True)]
        return ((totals[seen.seat] == max(totals)) / totals.count(max(totals)),) * 2
    allowing, played, legal = defaultdict(list), hand.played, {}
    for deal in deals:
        held = deal[hand.turn]
        if held not in legal:
            legal[held] = Position(hand, sort_cards(held - played), ()).legal_moves
        for move in legal[held]:
            allowing[move].append(deal)
    worst, best = zip(
        *(brute_force(seen, hand.after([move]), fit) for move, fit in allowing.items()), strict=True
    )
    return max(worst) if hand.turn == seen.seat else min(worst), max(best)


@pytest.mark.parametrize("count", [40, pytest.param(400, marks=pytest.mark.slow)])
@pytest.mark.slow
def test_the_bounds_are_those_of_brute_force_and_expert_keeps_to_them(count):
    choices_that_matter = 0
    for seen in endings(count):
        deals = fitting_deals(seen)
        truth = {move: brute_force(seen, seen.hand.after([move]), deals) for move in seen.legal_moves}
        assert {move: endgame.bounds(seen, move) for move in truth} == truth, seen
        certain_wins = [move for move, (worst, _) in truth.items() if worst == 1]
        hopeful = [move for move, (_, best) in truth.items() if best > 0]
        right = certain_wins or hopeful
        if 0 < len(right) < len(truth):
            choices_that_matter += 1
            assert expert.choose(seen) in right, seen
    assert choices_that_matter >= count / 10


def test_a_search_that_is_cut_short_claims_no_more_than_is_true(monkeypatch):
    exact = {(seen, move): endgame.bounds(seen, move) for seen in endings(40) for move in seen.legal_moves}
    monkeypatch.setattr(endgame, "MAX_WORK", 6)
    loose = {key: endgame.bounds(*key) for key in exact}
    assert loose != exact
    assert all(loose[key].worst <= worst and best <= loose[key].best for key, (worst, best) in exact.items())


def test_a_certain_win_at_the_target_is_taken_in_any_hand():
    """Seat 3 is last to play, and is sure of both tricks only if it keeps the ace."""
    rules = OH_HELL.rules(hand_sizes=[2] * 9, target_score=50)
    seen = position(
        "AS 3S", 0, 0, 1, 2, "KH", "4H", "6H", size=2, rules=rules, number=4, scores=(0, 0, 0, 38)
    )
    assert endgame.undominated(seen) == ["3S"]
    endless = replace(seen, hand=replace(seen.hand, rules=replace(rules, target_score=None)))
    assert endgame.undominated(endless) == ["AS", "3S"]


def test_a_certain_win_is_taken_at_a_table_of_ten():
    """Seat 9 is last to play, and is sure of both tricks only if it keeps the ace."""
    rules, hearts = OH_HELL.rules(10, hand_sizes=[2]), [rank + "H" for rank in "23456789T"]
    seen = Hand.begin(rules, 1, 2, 9, "2S", "S").after([1, *[0] * 8, 2, *hearts])
    assert endgame.undominated(Position(seen, ("AS", "3S"), (0,) * 10)) == ["3S"]


def test_nothing_is_searched_while_most_of_a_large_table_has_yet_to_bid(monkeypatch):
    monkeypatch.delattr(endgame, "_Search")
    first_to_bid = Game.begin(OH_HELL.rules(10, hand_sizes=[3]), "seed").position
    assert endgame.undominated(first_to_bid) == [0, 1, 2, 3]
