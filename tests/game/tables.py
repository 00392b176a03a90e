"""Tiny positions, the grid of house rules, and whole games played out."""

from dataclasses import replace
from itertools import compress, cycle, product
from random import Random

from ohhell.game.cards import SUIT_OF, sort_cards
from ohhell.game.described import described_position
from ohhell.game.game import Game
from ohhell.game.hand import Hand
from ohhell.game.position import Position
from ohhell.game.presets import OH_HELL
from ohhell.game.rules import Miss

SEATS = range(2, 11)


def hand(size, *moves, turn_up="2S", **rules):
    """The last seat deals, so seat 0 bids and leads first."""
    table = OH_HELL.rules(**rules)
    trump = SUIT_OF[turn_up] if turn_up else None
    return Hand.begin(table, 1, size, table.players - 1, turn_up, trump).after(moves)


def holding(cards, hand):
    return Position(hand, sort_cards(cards.split()), (0,) * hand.rules.players)


def house_rules():
    """The 324 tables of `first_rules`, each with one of the 128 mixes of the later options switched on."""
    draw = Random("later rules")
    mixes = list(product((False, True), repeat=7))
    draw.shuffle(mixes)
    for rules, mix in zip(first_rules(), cycle(mixes), strict=False):
        scoring = {
            "zero_bonus": draw.choice([0, 5, 20]),
            "zero_per_card": draw.choice([1, 5]),
            "miss_factor": draw.choice([0, 2, 10]),
            "miss_penalty": draw.choice([1, 10]),
        }
        others = {
            "hook_min_size": draw.choice([2, 4]),
            "break_trumps": True,
            "target_score": draw.randint(1, 25),
        }
        scoring = replace(rules.scoring, **dict(compress(scoring.items(), mix[:4])))
        yield replace(rules, scoring=scoring, **dict(compress(others.items(), mix[4:])))


def first_rules():
    """Every mix of seats, trumps, hook, duty to trump and miss. The rest is drawn."""
    draw = Random("house rules")
    cycles = [(), ("S", None, "H"), (None,)]
    for players, trumps, hook, must_trump, miss in product(SEATS, cycles, *[(True, False)] * 2, Miss):
        pack_size = draw.choice(
            [52, 32, players * 8 if players < 7 else 28, players * 4, 8 if players < 9 else 12]
        )
        most = pack_size // players
        yield OH_HELL.rules(
            players,
            pack_size=pack_size,
            hand_sizes=[1, most, draw.randint(1, most)],
            trump_cycle=trumps,
            hook=hook,
            must_trump=must_trump,
            scoring={
                "bonus": draw.choice([0, 5, 10]),
                "per_bid": draw.choice([0, 1, 3]),
                "squared": draw.choice([True, False]),
                "miss": miss,
            },
        )


def at_random(seed):
    draw = Random(seed)
    return lambda position: draw.choice(position.legal_moves)


def play(rules, seed, choose):
    """A whole game: each position with the move made there, and the game at its end."""
    game, turns = Game.begin(rules, seed), []
    while not game.is_over:
        position = game.position
        turns.append((position, choose(position)))
        game = game.play(turns[-1][1])
    return turns, game


def describe(position, **changes):
    """The position as it would be told to advice, and read back."""
    seen = position.hand
    told = {
        "size": seen.size,
        "dealer": seen.dealer,
        "cards": position.cards[::-1],
        "bids": seen.bids,
        "plays": [card for _, card, _ in seen.plays()],
        "turn_up": seen.turn_up,
        "trump": seen.trump,
    }
    return described_position(seen.rules, **told | changes)
