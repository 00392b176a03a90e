"""The parts of a match that the server and `ohhell.sim` share."""

from collections import Counter
from functools import reduce
from math import sqrt
from random import Random
from statistics import mean, stdev

import pytest

from ohhell.game.cards import read_card
from ohhell.game.match.boards import schedule_game
from ohhell.game.match.standings import SeatResult, Tally, standing, student_t_975, tally_board


def test_without_shuffling_each_rotation_moves_everyone_one_seat_on():
    assert [schedule_game("seed", 4, 7, rotation, False).places for rotation in (0, 1)] == [
        (0, 1, 2, 3),
        (3, 0, 1, 2),
    ]


def test_shuffling_keeps_a_board_duplicate_and_evens_out_neighbours():
    followers = Counter()
    for board in range(1, 601):
        rotations = [schedule_game("seed", 4, board, rotation, True).places for rotation in range(4)]
        assert all(sorted(sitters) == [0, 1, 2, 3] for sitters in zip(*rotations, strict=True))
        followers[rotations[0][(rotations[0].index(0) + 1) % 4]] += 1
    assert all(160 < followers[place] < 240 for place in (1, 2, 3))


def first_standing(boards):
    """Each board is its hands and the three entrants' scores, in one game."""
    tallies = (
        tally_board([[SeatResult(hands, score, 0, 0)] for score in scores])[0] for hands, scores in boards
    )
    return standing(reduce(Tally.plus, tallies), 3)


def test_the_interval_is_students_over_boards():
    draw = Random(1)
    boards = [(5, [draw.randrange(60) for _ in range(3)]) for _ in range(12)]
    margins = [(mine - mean(others)) / 5 for _, (mine, *others) in boards]
    half_width = 2.201 * stdev(margins) / sqrt(12)
    assert student_t_975(11) == pytest.approx(2.201, abs=1e-3)
    expected = mean(margins) - half_width, mean(margins) + half_width
    assert first_standing(boards).margin_ci95 == pytest.approx(expected, abs=1e-3)


def test_boards_of_different_lengths_with_one_margin_leave_no_doubt():
    result = first_standing([(hands, [3 * hands, hands, hands]) for hands in (2, 9, 4)])
    assert (result.points_per_hand, result.margin_ci95) == (3, (2, 2))


@pytest.mark.parametrize(("text", "card"), [("qs", "QS"), (" 10 h", "TH"), ("♠\ufe0fA", "AS"), ("1S", None)])
def test_a_card_is_read_as_people_type_it(text, card):
    assert read_card(text) == card


@pytest.mark.parametrize("players", range(2, 11))
def test_a_win_that_everyone_shares_is_shared_exactly(players):
    [first, *_] = tally_board([[SeatResult(hands=1, score=10, exact_bids=1, winners=players)]] * players)
    assert standing(first, players).win_rate == 1 / players
