"""Every level at every kind of table."""

from dataclasses import replace
from random import Random
from statistics import fmean, stdev

import pytest

from ohhell import bots
from ohhell.game.presets import PRESETS
from ohhell.game.rules import Miss
from ohhell.game.seats import Level
from tests.game.referee import check_game
from tests.game.tables import hand, holding, house_rules, play

TABLES = list(house_rules())


def playing_at(level, seed):
    draw = Random(seed)
    return lambda position: bots.choose(level, position, draw.getrandbits(32))


@pytest.mark.parametrize("level", [level for level in Level if level is not Level.EXPERT])
@pytest.mark.slow
def test_whole_games_keep_the_rules_at_every_table(level):
    for seed, rules in enumerate(TABLES):
        check_game(*play(rules, str(seed), playing_at(level, seed)))


@pytest.mark.slow
def test_expert_keeps_the_rules_in_short_games_at_a_few_tables():
    for seed, rules in enumerate(TABLES[::55]):
        short = replace(rules, hand_sizes=(min(2, max(rules.hand_sizes)),))
        check_game(*play(short, str(seed), playing_at(Level.EXPERT, seed)))


@pytest.mark.parametrize("level", [Level.EASY, Level.MEDIUM])
@pytest.mark.parametrize(("miss", "card"), [(Miss.TRICKS, "QH"), (Miss.DIFFERENCE, "3H")])
def test_after_a_miss_it_takes_what_it_can_only_where_tricks_score(level, miss, card):
    two_tricks = "3D", "4D", "5D", "AD", "2C", "AC", "3C", "4C"  # seat 3 bid none, and took the first
    seen = hand(4, 0, 0, 0, 0, *two_tricks, "JH", "4H", "5H", scoring={"miss": miss})
    assert bots.choose(level, holding("QH 3H", seen)) == card


def margin_of_medium(rules, seed):
    """In points a hand over a table of easy, with medium in each seat in turn."""
    margins = []
    for seat in range(rules.players):

        def choose(position, seat=seat):
            return bots.choose(Level.MEDIUM if position.seat == seat else Level.EASY, position)

        scores = list(play(rules, seed, choose)[1].scores)
        margins.append(scores.pop(seat) - fmean(scores))
    return fmean(margins) / len(rules.hand_sizes)


@pytest.mark.parametrize("preset", PRESETS.values(), ids=PRESETS)
@pytest.mark.slow
def test_medium_beats_easy_by_more_than_luck(preset):
    rules = preset.rules()
    margins = [margin_of_medium(rules, str(seed)) for seed in range(200 // len(rules.hand_sizes))]
    assert fmean(margins) > 2 * stdev(margins) / len(margins) ** 0.5
