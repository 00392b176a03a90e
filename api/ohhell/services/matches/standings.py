"""Who is ahead in a match, and how sure that is."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from ohhell.services.context import AppContext
from ohhell.services.matches.boards import games_per_board
from ohhell.store import match_results
from ohhell.store.match_results import Tally
from ohhell.store.matches import Entrant, Match

_T_975 = (12.706, 4.303, 3.182, 2.776, 2.571)


class Standing(NamedTuple):
    """All None until a board is complete."""

    points_per_hand: float | None = None
    margin: float | None = None  # points a hand, over the mean of the others
    margin_ci95: tuple[float, float] | None = None
    exact_rate: float | None = None
    win_rate: float | None = None


class EntrantStanding(NamedTuple):
    entrant: Entrant
    figures: Standing


class MatchView(NamedTuple):
    match: Match
    standings: list[EntrantStanding]  # in the entrants' order
    you: int | None
    tokens: Sequence[str | None] = ()  # by entrant, of the players that were created with the match
    creator_token: str | None = None

    @property
    def entrants(self) -> list[EntrantStanding]:
        return self.standings


def view_match(ctx: AppContext, match: Match, player_id: str | None) -> MatchView:
    entrants, games, hands = match.rules.players, games_per_board(match), len(match.rules.hand_sizes)
    standings = [
        EntrantStanding(entrant, standing(tally, entrants, games, hands) if tally.boards else Standing())
        for entrant, tally in zip(match.entrants, match_results.tallies(ctx.db, match.id), strict=True)
    ]
    return MatchView(match, standings, match.place_of(player_id))


def standing(tally: Tally, entrants: int, games_per_board: int, hands_per_game: int) -> Standing:
    """The board is the unit of the interval: games that share their cards are not independent."""
    boards, hands_per_board = tally.boards, games_per_board * hands_per_game
    lead_per_point = (entrants - 1) * hands_per_board
    margin, interval = tally.lead / boards / lead_per_point, None
    if boards > 1:
        variance = (boards * tally.lead_squared - tally.lead**2) / (boards * (boards - 1))
        half_width = student_t_975(boards - 1) * sqrt(variance / boards) / lead_per_point
        interval = margin - half_width, margin + half_width
    hands = boards * hands_per_board
    return Standing(
        tally.score / hands, margin, interval, tally.exact_bids / hands, tally.wins / boards / games_per_board
    )


def student_t_975(degrees: int) -> float:
    """From a table where the series is poor. SciPy would be 100 MB for this one number."""
    if degrees <= len(_T_975):
        return _T_975[degrees - 1]
    return 1.95996 + 2.37227 / degrees + 2.8225 / degrees**2 + 2.5558 / degrees**3
