"""Positions with a plainly right answer. Their variations show that a bot gets them by general play."""

import json
from itertools import product
from pathlib import Path
from random import Random

import pytest

from ohhell import bots
from ohhell.game.cards import RANK_OF, RANKS, SUIT_OF, SUITS
from ohhell.game.described import described_position
from ohhell.game.presets import OH_HELL
from ohhell.game.seats import Level

CASES = json.loads((Path(__file__).parents[1] / "data/positions.json").read_text(encoding="utf-8"))
RULES = OH_HELL.rules()
SUIT_ORDERS = ["HDCS", "DSCH", "CHSD"]
LOWEST_HONOUR = RANKS.index("J")

every_case_and_its_levels = pytest.mark.parametrize(
    ("level", "case"),
    [
        pytest.param(Level(level), case, id=f"{level}: {case['why']}")
        for case in CASES
        for level in case.get("levels", ["easy", "medium", "hard", "expert"])
    ],
)


def described(told):
    told = dict(told)
    return described_position(OH_HELL.rules(**told.pop("rules", {})), **told)


def right_moves(case):
    return [move for answer in case["right"] for move in answer.values()]


def other_cards(told, suit_order, draw):
    """Suits are exchanged and small cards move by up to a rank. Honours and the order within a suit stay."""
    cards, renamed = sorted([told["turn_up"], *told["plays"], *told["cards"]], key=RANK_OF.get), {}
    for suit, new_suit in zip(SUITS, suit_order, strict=True):
        ours = [card for card in cards if SUIT_OF[card] == suit]
        choices = [ranks for ranks in product(*map(near_ranks, ours)) if list(ranks) == sorted(set(ranks))]
        for card, rank in zip(ours, draw.choice(choices), strict=True):
            renamed[card] = RANKS[rank] + new_suit
    return renamed


def near_ranks(card):
    rank = RANK_OF[card]
    return [rank] if rank >= LOWEST_HONOUR else range(max(0, rank - 1), min(LOWEST_HONOUR, rank + 2))


def variations(case):
    """The case with other suits and ranks, moved round the table by each number of seats."""
    told, draw = case["position"], Random(case["why"])
    for seats, suit_order in product(range(RULES.players), SUIT_ORDERS):
        renamed = other_cards(told, suit_order, draw)
        varied = told | {
            "dealer": (told["dealer"] + seats) % RULES.players,
            "turn_up": renamed[told["turn_up"]],
            "bids": told["bids"][-seats:] + told["bids"][:-seats],
            "plays": [renamed[card] for card in told["plays"]],
            "cards": [renamed[card] for card in told["cards"]],
        }
        if "scores" in told:
            varied["scores"] = told["scores"][-seats:] + told["scores"][:-seats]
        yield varied, [renamed.get(move, move) for move in right_moves(case)]


@every_case_and_its_levels
def test_the_case_as_written(level, case):
    assert bots.choose(level, described(case["position"])) in right_moves(case)


@every_case_and_its_levels
def test_the_case_with_other_suits_ranks_and_seats(level, case):
    for told, right in variations(case):
        assert bots.choose(level, described(told)) in right, told
