"""A comparison's difference, and how often its verdict is wrong."""

from collections import Counter
from statistics import fmean

import numpy as np
import pytest

from ohhell import sim
from tools.speed.parts.compare import coverage, real_leads, resampled_run

QUICK = sim.rules("quick")


def points_a_hand(records, level):
    """In each game, the mean of the level's seats less the mean of the others."""
    for record in records:
        ours = [seat.level == level for seat in record.seats]
        if any(ours):
            scores = np.array(record.scores) / len(record.deals)
            yield scores[ours].mean() - scores[np.logical_not(ours)].mean()


@pytest.mark.parametrize("players", [3, 4, 7])
def test_head_to_head_each_bot_plays_every_seats_cards_and_the_difference_is_the_real_one(players):
    records = []
    result = sim.compare(
        "easy", "random", rules=sim.rules("quick", players), max_boards=4, on_record=records.append
    )
    for first, second in zip(records[::2], records[1::2], strict=True):
        assert first.deals == second.deals
        assert all(one.level != other.level for one, other in zip(first.seats, second.seats, strict=True))
    assert result.difference == pytest.approx(fmean(points_a_hand(records, "easy")))
    assert (result.hands, result.ci95, result.verdict) == (40, None, "too close to call")
    assert result.hands_played == (20 * players, 20 * players)


def test_against_others_the_difference_is_that_of_their_margins():
    records = []
    result = sim.compare("random", "medium", against="easy", rules=QUICK, seed=1, on_record=records.append)
    margins = [fmean(points_a_hand(records, level)) for level in ("random", "medium")]
    assert result.difference == pytest.approx(margins[0] - margins[1])
    assert result.ci95[0] < result.difference < result.ci95[1] < 0
    assert (result.verdict, result.boards < 100) == ("behind", True)


def test_bots_that_play_alike_are_not_played_to_the_limit():
    result = sim.compare("easy", "easy", rules=sim.rules(hand_sizes=[1]))
    assert (result.boards, result.boards_differing, result.verdict) == (200, 0, "too close to call")
    assert -0.5 < result.ci95[0] < 0 < result.ci95[1] < 0.5  # they might yet differ on a rare board


def test_it_can_play_on_past_a_clear_answer():
    assert sim.compare("easy", "random", rules=QUICK, max_boards=40, seed=1).boards < 40
    assert sim.compare("easy", "random", rules=QUICK, max_boards=40, seed=1, stop_early=False).boards == 40


def test_no_board_is_begun_after_the_time_limit():
    assert sim.compare("easy", "easy", rules=QUICK, max_seconds=0).boards == 1


def test_each_seat_has_a_copy_of_its_own_of_a_bot_that_remembers(tmp_path):
    (bot := tmp_path / "bot.py").write_text(
        "seats = {}\n"
        "def move(game):\n"
        "    assert seats.setdefault(game.id, game.you.seat) == game.you.seat\n"
        "    return (game.you.legal_bids or game.you.legal_cards)[0]\n"
    )
    rules = sim.rules("quick", 5)
    assert sim.compare(bot, bot, rules=rules, max_boards=2).difference == 0
    assert sim.compare(bot, bot, against=bot, rules=rules, max_boards=2).difference == 0


@pytest.fixture(scope="module")
def equal_leads():
    """Of real boards between equal bots with luck of their own. Each could as well have been reversed."""
    leads = real_leads("random", "random", QUICK, boards=150)
    return np.concatenate([leads, -leads])


def verdicts(leads, runs):
    return Counter(resampled_run(leads, QUICK, seed)[0] for seed in range(runs))


def test_equal_bots_seldom_get_a_verdict(equal_leads):
    assert 0.93 * 400 <= verdicts(equal_leads, 400)["too close to call"] < 400


def test_a_small_difference_is_found(equal_leads):
    assert verdicts(equal_leads + round(equal_leads.std() / 6), 100)["ahead"] >= 95


@pytest.mark.parametrize("share", [0.02, 0.05, 0.2])
@pytest.mark.parametrize(
    "size",
    [pytest.param((100, 120), id="briefly"), pytest.param((400, 1000), id="fully", marks=pytest.mark.slow)],
)
def test_the_interval_holds_at_every_board_for_bots_that_seldom_differ(equal_leads, share, size):
    always_worse, small_gains_and_a_rare_loss = -abs(equal_leads), np.array([4] * 9 + [-44])
    for leads in (always_worse, small_gains_and_a_rare_loss):
        assert coverage(leads, share, QUICK, *size) >= 0.93


def test_a_change_that_seldom_matters_is_still_found(equal_leads):
    one_board_in_twenty = np.concatenate([abs(equal_leads), np.zeros(19 * len(equal_leads), int)])
    assert verdicts(one_board_in_twenty, 20)["ahead"] == 20
