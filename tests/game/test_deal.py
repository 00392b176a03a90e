import json
from datetime import date
from pathlib import Path

import pytest

from ohhell.game.cards import pack
from ohhell.game.deal import board_seed, daily_seed, deal, draw_first_dealer, seed_hash
from ohhell.game.presets import OH_HELL

VECTORS = json.loads((Path(__file__).parents[1] / "data/deal-vectors.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    "vector", VECTORS["deals"], ids=lambda vector: f"{vector['seed']}:{vector['number']}"
)
def test_the_deal_is_fixed_for_ever(vector):
    players, number = vector["players"], vector["number"]
    rules = OH_HELL.rules(players, pack_size=vector["pack_size"], hand_sizes=[vector["size"]] * number)
    first_dealer = draw_first_dealer(vector["seed"], players)
    dealt = deal(rules, vector["seed"], first_dealer, number)
    assert (first_dealer, dealt.dealer) == (vector["first_dealer"], vector["dealer"])
    assert [list(cards) for cards in dealt.cards] == vector["cards_in_dealt_order"]
    assert dealt.turn_up == vector["turn_up"]
    assert dealt.trump == (vector["turn_up"] and vector["turn_up"][1])


@pytest.mark.parametrize("vector", VECTORS["daily_seeds"], ids=lambda vector: vector["seed"])
def test_a_dailys_seed_is_fixed_for_ever(vector):
    assert daily_seed(date.fromisoformat(vector["date"]), vector["secret"]) == vector["seed"]


def test_a_seeds_hash_is_its_sha256():
    assert seed_hash("abc") == "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"


def test_each_board_of_each_match_has_its_own_seed():
    assert len({board_seed(match, board) for match in ("a", "a1") for board in range(20)}) == 40


def test_a_short_pack_keeps_the_highest_ranks():
    assert sorted(pack(8)) == ["AC", "AD", "AH", "AS", "KC", "KD", "KH", "KS"]


def test_the_deal_moves_left():
    assert [deal(OH_HELL.rules(), "seed", 2, number).dealer for number in range(1, 6)] == [2, 3, 0, 1, 2]


def test_trumps_in_rotation_turn_no_card_and_change_no_hand():
    rotating = [deal(OH_HELL.rules(trump_cycle=["H", None]), "seed", 0, number) for number in (1, 2, 3)]
    assert [(dealt.turn_up, dealt.trump) for dealt in rotating] == [(None, "H"), (None, None), (None, "H")]
    assert rotating[0].cards == deal(OH_HELL.rules(), "seed", 0, 1).cards


def test_trumps_in_rotation_hold_when_the_whole_pack_is_dealt():
    assert deal(OH_HELL.rules(hand_sizes=[13], trump_cycle=["H"]), "seed", 0, 1).trump == "H"
