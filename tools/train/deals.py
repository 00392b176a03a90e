"""The hands that the network trains on: mostly the presets, and some of every house rule."""

from collections.abc import Iterable
from typing import TypeVar

import numpy as np

from ohhell.bots.batch import HandBatch
from ohhell.bots.masks import BIT, NO_SUIT, NUMBER
from ohhell.game.cards import pack
from ohhell.game.hand import Hand
from ohhell.game.position import Position
from ohhell.game.presets import JUDGEMENT, KACHUFUL, OH_HELL, ROMANIAN_WHIST
from ohhell.game.rules import Miss, Rules

T = TypeVar("T")

# Shares of the deals.
PLAYERS = {2: 0.2, 3: 0.08, 4: 0.3, 5: 0.08, 6: 0.08, 7: 0.08, 8: 0.06, 9: 0.06, 10: 0.06}
PRESETS = ((OH_HELL, 0.6), (JUDGEMENT, 0.08), (KACHUFUL, 0.03), (ROMANIAN_WHIST, 0.07), (None, 0.22))
STACKED = 0.015
# Long hands, which the shares above would hardly ever deal. The first uses the whole pack, so has no trumps.
LONG_HANDS = (
    (JUDGEMENT.rules(4, hand_sizes=[13]), 0.05),
    (JUDGEMENT.rules(2, hand_sizes=range(14, 27)), 0.015),
    (None, 0.935),
)


def draw_rules(rng: np.random.Generator) -> Rules:
    if long_hands := _draw(LONG_HANDS, rng):
        return long_hands
    players, preset = _draw(PLAYERS.items(), rng), _draw(PRESETS, rng)
    if preset and preset.min_players <= players <= preset.max_players:
        return preset.rules(players)
    return _house_rules(players, rng)


def _draw(shares: Iterable[tuple[T, float]], rng: np.random.Generator) -> T:
    choices, chances = zip(*shares, strict=True)
    return choices[rng.choice(len(choices), p=chances)]


def _house_rules(players: int, rng: np.random.Generator) -> Rules:
    def one_of(*choices):
        return choices[rng.integers(len(choices))]

    pack_size = 52 if rng.random() < 0.7 else 4 * int(rng.integers(players // 2 + 1, 13))
    return JUDGEMENT.rules(
        players,
        pack_size=pack_size,
        hand_sizes=range(1, min(pack_size // players, one_of(10, 10, 17)) + 1),
        trump_cycle=one_of((), (), ("S", "S", None)),
        hook=one_of(True, False),
        must_trump=one_of(True, False, False, False),
        break_trumps=one_of(True, False, False),
        scoring={
            "bonus": one_of(0, 1, 5, 10, 10, 10, 10, 20),
            "per_bid": one_of(0, 1, 1, 1, 1, 2, 3, 5, 10, 10),
            "squared": one_of(True, False, False, False, False, False),
            "miss": one_of(*Miss),
            "zero_bonus": one_of(None, None, None, None, 0, 5, 5, 20),
            "zero_per_card": one_of(0, 0, 0, 0, 0, 1, 1, 5),
            "miss_factor": one_of(1, 1, 1, 2, 5, 10),
            "miss_penalty": one_of(0, 0, 0, 0, 5, 10),
        },
    )


def deal_hands(rules: Rules, count: int, rng: np.random.Generator) -> HandBatch:
    """`count` deals of one of the game's hands."""
    players, size = rules.players, int(rng.choice(rules.hand_sizes))
    start = Position(Hand.begin(rules, 1, size, players - 1, None, None), pack(size), (0,) * players)
    batch = HandBatch.of([start]).take(np.zeros(count, np.int64))
    cards = np.array([NUMBER[card] for card in pack(rules.pack_size)])
    shuffled = rng.permuted(cards[:, None].repeat(count, 1), axis=0)
    dealt = shuffled[: players * size]
    if rules.trump_cycle:
        batch.trump[:] = rng.choice([0 if suit else NO_SUIT for suit in rules.trump_cycle], count)
    elif len(dealt) < len(cards):
        batch.trump[:] = shuffled[-1] // 13
        batch.pack &= ~BIT[shuffled[-1]]
    batch.unbroken[:] = rules.break_trumps & (batch.trump != NO_SUIT)
    # Now and then the best cards go to one seat, or the network would hardly ever meet a high bid.
    strength = dealt % 13 / 13 + (dealt // 13 == batch.trump)
    stacking = (rng.random(count) < STACKED) * rng.random(count)
    dealt = np.take_along_axis(dealt, np.argsort(rng.random(dealt.shape) - stacking * strength, 0), 0)
    batch.held[:] = rng.permuted(BIT[dealt].reshape(players, size, count).sum(1), axis=0)
    return batch
