from dataclasses import replace

import pytest

from ohhell.game.deal import deal
from ohhell.game.errors import Impossible
from ohhell.game.presets import JUDGEMENT, KACHUFUL, OH_HELL, QUICK, ROMANIAN_WHIST
from ohhell.game.rules import Miss, Rules, Scoring


def trumps(rules):
    return [deal(rules, "seed", 0, number + 1).trump for number in range(len(rules.hand_sizes))]


def sizes_with_no_trumps(rules):
    return [size for size, trump in zip(rules.hand_sizes, trumps(rules), strict=True) if trump is None]


def test_oh_hell_goes_from_ten_cards_down_to_one_and_back():
    sizes = (10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10)
    scoring = Scoring(bonus=10, per_bid=1, squared=False, miss=Miss.ZERO)
    assert OH_HELL.rules() == Rules("oh-hell", 4, sizes, 52, (), hook=True, must_trump=False, scoring=scoring)


def test_oh_hell_shrinks_to_fit_the_table():
    largest = [max(OH_HELL.rules(players).hand_sizes) for players in range(2, 11)]
    assert largest == [10, 10, 10, 10, 8, 7, 6, 5, 5]


def test_oh_hell_shrinks_to_leave_a_turn_up_in_a_short_pack():
    assert OH_HELL.rules(pack_size=16).hand_sizes == (3, 2, 1, 2, 3)


def test_judgement_goes_up_to_a_hand_of_thirteen_with_no_trumps():
    assert JUDGEMENT.rules().hand_sizes == (*range(1, 14), *range(12, 0, -1))
    assert sizes_with_no_trumps(JUDGEMENT.rules()) == [13]


def test_romanian_whist_goes_round_the_table_at_one_card_and_at_eight():
    assert ROMANIAN_WHIST.rules(3).hand_sizes == (1, 1, 1, *range(2, 8), 8, 8, 8, *range(7, 1, -1), 1, 1, 1)


@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_romanian_whist_has_eight_cards_a_player_and_no_trumps_when_all_are_dealt(players):
    rules = ROMANIAN_WHIST.rules(players)
    assert (rules.pack_size, rules.hook, rules.must_trump) == (8 * players, True, True)
    assert rules.scoring == Scoring(bonus=5, miss=Miss.DIFFERENCE)
    assert sizes_with_no_trumps(rules) == [8] * players


@pytest.mark.parametrize("players", [2, 7])
def test_romanian_whist_is_for_three_to_six(players):
    with pytest.raises(Impossible, match="3 to 6 players"):
        ROMANIAN_WHIST.rules(players)


def test_kachuful_is_oh_hell_with_trumps_in_rotation():
    assert trumps(KACHUFUL.rules())[:6] == ["S", "D", "C", "H", "S", "D"]
    assert replace(KACHUFUL.rules(), preset="oh-hell", trump_cycle=()) == OH_HELL.rules()


def test_quick_goes_from_five_cards_down_to_one():
    assert QUICK.rules().hand_sizes == (5, 4, 3, 2, 1)


def test_a_house_rule_changes_only_itself():
    plain = ROMANIAN_WHIST.rules()
    ours = ROMANIAN_WHIST.rules(must_trump=False, scoring={"squared": True})
    assert ours == replace(plain, must_trump=False, scoring=Scoring(5, 1, True, Miss.DIFFERENCE))


def test_an_empty_cycle_brings_back_the_turn_up():
    assert deal(KACHUFUL.rules(trump_cycle=[]), "seed", 0, 1).turn_up is not None
