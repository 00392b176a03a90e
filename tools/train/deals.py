"""The hands that the network trains on: mostly the four-seat presets, and some of every house rule."""

import numpy as np

from ohhell.bots.batch import HandBatch
from ohhell.bots.masks import BIT, NO_SUIT, NUMBER
from ohhell.game.cards import pack
from ohhell.game.hand import Hand
from ohhell.game.position import Position
from ohhell.game.presets import JUDGEMENT, KACHUFUL, OH_HELL, ROMANIAN_WHIST
from ohhell.game.rules import Miss, Rules
from tools.train.stages import Stage

# The shares of Oh Hell, Judgement, Kachuful, Romanian Whist and house rules.
FOUR_SEATS, OTHER_TABLES = (0.42, 0.42, 0.03, 0.04, 0.09), (0.2, 0.22, 0.08, 0.25, 0.25)
STRONG_HANDS = 0.015


def draw_rules(stage: Stage, rng: np.random.Generator) -> Rules:
    players = int(rng.choice(list(stage.players), p=list(stage.players.values())))
    presets = OH_HELL, JUDGEMENT, KACHUFUL, ROMANIAN_WHIST, None
    preset = presets[rng.choice(len(presets), p=FOUR_SEATS if players == 4 else OTHER_TABLES)]
    if preset and players <= preset.max_players:
        return preset.rules(players)
    pack_size = 52 if rng.random() < 0.6 else 4 * int(rng.integers(players // 2 + 1, 13))
    return JUDGEMENT.rules(
        players,
        pack_size=pack_size,
        hand_sizes=range(1, pack_size // players + 1),
        trump_cycle=("S", "S", None) if rng.random() < 0.4 else (),
        hook=bool(rng.random() < 0.5),
        must_trump=bool(rng.random() < 0.3),
        scoring={
            "bonus": int(rng.choice([0, 1, 5, 10, 10, 10, 20])),
            "per_bid": int(rng.choice([0, 1, 1, 1, 2, 3, 5, 10])),
            "squared": bool(rng.random() < 0.2),
            "miss": list(Miss)[rng.choice(3, p=[0.25, 0.45, 0.3])],
        },
    )


def deal_tables(rules: Rules, count: int, rng: np.random.Generator) -> HandBatch:
    """`count` deals of one of the game's hands."""
    players, size = rules.players, int(rng.choice(rules.hand_sizes))
    start = Position(Hand.begin(rules, 1, size, players - 1, None, None), pack(size), (0,) * players)
    tables = HandBatch.of([start]).take(np.zeros(count, np.int64))
    cards = np.array([NUMBER[card] for card in pack(rules.pack_size)])
    shuffled = rng.permuted(cards[:, None].repeat(count, 1), axis=0)
    dealt = shuffled[: players * size]
    if rules.trump_cycle:
        tables.trump[:] = rng.choice([0 if suit else NO_SUIT for suit in rules.trump_cycle], count)
    elif len(dealt) < len(cards):
        tables.trump[:] = shuffled[-1] // 13
        tables.pack &= ~BIT[shuffled[-1]]
    # Now and then the best cards go to one seat, or the network would hardly ever meet a high bid.
    strength = dealt % 13 / 13 + (dealt // 13 == tables.trump)
    stacking = (rng.random(count) < STRONG_HANDS) * rng.random(count)
    dealt = np.take_along_axis(dealt, np.argsort(rng.random(dealt.shape) - stacking * strength, 0), 0)
    tables.held[:] = rng.permuted(BIT[dealt].reshape(players, size, count).sum(1), axis=0)
    return tables
