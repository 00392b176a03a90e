"""The fit, on hands whose truth is known."""

from random import Random

import numpy as np
import pytest

from ohhell.services.competitions.arenas.ratings import Rating, fit
from ohhell.services.competitions.arenas.results import pairs_of
from tools.arena import mixed, simulation

HARD = 0


def fitted(places, points):
    return fit(pairs_of(zip(places.tolist(), points.tolist(), strict=True)), HARD, players=places.shape[1])


def make_or_miss(strengths, rng):
    """Points much as real hands give them: 12 for a bid made, and 0 for one missed."""
    return 12 * (rng.random(strengths.shape) < 0.6 + strengths / 12)


def test_meeting_weak_opponents_gains_nothing():
    truth = np.array([0, -1, -1, -4, -5])
    among_the_strong, among_the_weak, linking = [1, 0, 0, 0], [2, 3, 4, 4], [0, 0, 3, 4]
    places = np.array([among_the_strong, among_the_weak, linking] * 20)
    shared = np.random.default_rng(0).integers(10, size=(len(places), 1))
    assert {
        place: rating.value for place, rating in fitted(places, truth[places] + shared).items()
    } == pytest.approx(dict(enumerate(truth)))


def test_there_is_no_rating_without_a_link_to_hard_and_no_interval_from_a_few_hands():
    ratings = fitted(np.array([[0, 0, 1], [2, 3, 4]]), np.array([[10, 0, 11], [0, 0, 10]]))
    assert ratings == {0: Rating(0, (0, 0), provisional=False), 1: Rating(6, None, provisional=True)}


@pytest.mark.parametrize("players", [3, 4, 7])
def test_an_erratic_entrants_interval_is_as_honest_as_a_steady_ones(players):
    rng, spread, covered = np.random.default_rng(players), np.array([3, 9, 3, 3, 3, 3, 3, 3]), []
    for _ in range(250):
        places = rng.permuted(np.tile(np.arange(8), (60, 1)), axis=1)[:, :players]
        ratings = fitted(places, rng.normal(0, spread[places]))
        covered.append([ratings[place].ci95[0] <= 0 <= ratings[place].ci95[1] for place in (1, 2)])
    assert np.mean(covered, axis=0) == pytest.approx([0.95, 0.95], abs=0.04)


@pytest.mark.slow
def test_a_class_with_crashes_stalls_and_latecomers_is_put_in_order_with_honest_intervals():
    runs = [simulation.run(seed, make_or_miss, of_random=-5, checkpoints=[1000]) for seed in range(30)]
    mean = simulation.Outcome(*np.mean(runs, axis=0)[0])
    assert mean.tau >= 0.9
    assert 0.9 <= mean.coverage <= 0.98


@pytest.mark.slow
def test_intervals_hold_the_rating_within_a_field_of_different_kinds_of_bot():
    _, games = mixed.play(400)
    in_the_long_run = [rating.value for rating in mixed.fit(games)]
    assert 0.93 <= mixed.coverage(games, in_the_long_run, hands_each=200, runs=300) <= 0.98


def test_the_simulation_has_its_crashes_and_latecomers():
    places, by_clock = simulation.schedule(1000, Random(0))
    assert len(set(places[by_clock].tolist())) == 6
    assert len(set(places[:100].ravel().tolist()) - {simulation.HARD}) == 21
