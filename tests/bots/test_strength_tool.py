"""The benchmark's own arithmetic, and its opponents."""

from statistics import fmean
from xml.etree import ElementTree

import pytest

from ohhell import bots
from ohhell.game.presets import QUICK
from ohhell.game.seats import Level
from tests.bots.turns import position
from tests.game.tables import play
from tests.support.revisions import has_revision
from tools.strength import chart, ismcts
from tools.strength.duel import duel, player
from tools.strength.earlier import RELEASE, bots_at

SEEDS = [f"tool-{number}" for number in range(8)]


def test_rotating_the_seats_cancels_the_luck_of_the_deal():
    outcome = duel(player(Level.HARD), player(Level.HARD), QUICK.rules(), SEEDS)
    assert outcome.margins == pytest.approx([0] * 8 * 5)
    assert (sum(outcome.wins), outcome.hands) == (pytest.approx(8), 8 * 4 * 5)


@pytest.mark.parametrize("target", [None, 25])
def test_sharing_moves_between_rotations_gives_the_result_of_separate_games(target):
    rules, games = QUICK.rules(target_score=target), []
    for seed in SEEDS[:3]:
        for seat in range(4):

            def choose(seen, seat=seat):
                return bots.choose(Level.MEDIUM if seen.seat == seat else Level.EASY, seen)

            games.append((seat, play(rules, seed, choose)[1]))
    outcome = duel(player(Level.MEDIUM), player(Level.EASY), rules, SEEDS[:3])
    assert sorted(outcome.wins) == sorted((seat in game.winners) / len(game.winners) for seat, game in games)
    assert outcome.hands == sum(game.hand.number for _, game in games)
    if not target:
        leads = [(4 * game.scores[seat] - sum(game.scores)) / 3 for seat, game in games]
        assert outcome.margin == pytest.approx(fmean(leads) / 5)


@pytest.mark.skipif(not has_revision(RELEASE), reason="needs the git history")
def test_the_releases_hard_is_its_own_code_and_beats_random():
    release = bots_at(RELEASE)
    assert release.hard.choose_all is not bots.hard.choose_all
    outcome = duel(player(Level.HARD, release), player(Level.RANDOM), QUICK.rules(), SEEDS)
    assert outcome.margin > 5 * outcome.error > 0


def test_ismcts_ducks_to_make_its_bid():
    assert ismcts.choose(position("AH 2H", 1, 1, 1, 0, "KH", "3H", "8H", size=2), simulations=100) == "2H"


def test_the_chart_gives_each_figure():
    drawn = chart.draw({"easy": (-3.014, 0.1), "expert": (0.5, 0.08)}, "hard bots")
    assert {"easy", "-3.01 ± 0.10", "expert", "+0.50 ± 0.08"} <= set(ElementTree.fromstring(drawn).itertext())
