"""The benchmark's own arithmetic."""

from xml.etree import ElementTree

import pytest

from ohhell.game.presets import QUICK
from ohhell.game.seats import Level
from tools.strength import chart
from tools.strength.duel import duel, level

SEEDS = [f"tool-{number}" for number in range(8)]


def test_rotating_the_seats_cancels_the_luck_of_the_deal():
    outcome = duel(level(Level.HARD), level(Level.HARD), QUICK.rules(), SEEDS)
    assert outcome.margins == pytest.approx([0] * 8 * 5)
    assert (sum(outcome.wins), outcome.hands) == (pytest.approx(8), 8 * 4 * 5)


def test_the_stronger_bot_has_the_margin():
    outcome = duel(level(Level.HARD), level(Level.RANDOM), QUICK.rules(), SEEDS)
    assert outcome.margin > 5 * outcome.error > 0


def test_the_chart_gives_each_figure():
    texts = list(ElementTree.fromstring(chart.draw({"easy": (-3.014, 0.1), "hard": (0, 0)})).itertext())
    assert {"easy", "-3.01 ± 0.10", "hard", "0"} <= set(texts)
