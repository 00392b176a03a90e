"""Who is ahead in a match, and how sure that is."""

from math import sqrt
from typing import NamedTuple

from ohhell.services.house import House
from ohhell.services.matches.boards import games_a_board
from ohhell.store import match_results
from ohhell.store.match_results import Tally
from ohhell.store.matches import Match

_T_975 = (12.706, 4.303, 3.182, 2.776, 2.571)


class Standing(NamedTuple):
    """All None until a board is complete."""

    points_per_hand: float | None = None
    margin: float | None = None  # points a hand, over the mean of the others
    margin_ci95: tuple[float, float] | None = None
    exact_rate: float | None = None
    win_rate: float | None = None


def standings(house: House, match: Match) -> list[Standing]:
    """In the entrants' order."""
    entrants, games = match.rules.players, games_a_board(match)
    hands, tallies = len(match.rules.hand_sizes), match_results.tallies(house.db, match.id)
    return [standing(tally, entrants, games, hands) if tally.boards else Standing() for tally in tallies]


def standing(tally: Tally, entrants: int, games_a_board: int, hands_a_game: int) -> Standing:
    """The board is the unit of the interval: games that share their cards are not independent."""
    boards, hands_a_board = tally.boards, games_a_board * hands_a_game
    lead_a_point = (entrants - 1) * hands_a_board
    margin, interval = tally.lead / boards / lead_a_point, None
    if boards > 1:
        variance = (boards * tally.lead_squared - tally.lead**2) / (boards * (boards - 1))
        reach = student_t_975(boards - 1) * sqrt(variance / boards) / lead_a_point
        interval = margin - reach, margin + reach
    hands = boards * hands_a_board
    return Standing(
        tally.score / hands, margin, interval, tally.exact_bids / hands, tally.wins / boards / games_a_board
    )


def student_t_975(freedom: int) -> float:
    """From a table where the series is poor. SciPy would be 100 MB for this one number."""
    if freedom <= len(_T_975):
        return _T_975[freedom - 1]
    return 1.95996 + 2.37227 / freedom + 2.8225 / freedom**2 + 2.5558 / freedom**3
