"""Who is ahead in a match, and how sure that is: from games to results, tallies and standings."""

from collections.abc import Sequence
from math import sqrt
from operator import add
from typing import NamedTuple

from ohhell.game.hand import Hand

_T_975 = (12.706, 4.303, 3.182, 2.776, 2.571)


class SeatResult(NamedTuple):
    """How one seat did in one game."""

    hands: int
    score: int
    exact_bids: int
    winners: int  # how many shared the win, this seat included; 0 if it lost


def shares_in_a_win(players: int) -> int:
    """A number that every count of winners divides. Up to seven seats it stays 420, as in stored tallies."""
    return 420 if players <= 7 else 2520


def seat_results(hands: Sequence[Hand]) -> list[SeatResult]:
    """By seat, from all the hands of a finished game."""
    scores = [sum(points) for points in zip(*(hand.points for hand in hands), strict=True)]
    best = max(scores)
    return [
        SeatResult(
            hands=len(hands),
            score=score,
            exact_bids=sum(hand.bids[seat] == hand.tricks_won[seat] for hand in hands),
            winners=scores.count(best) if score == best else 0,
        )
        for seat, score in enumerate(scores)
    ]


class Tally(NamedTuple):
    """One entrant's sums over complete boards. They are whole numbers, so their order cannot matter.

    Its lead on a board is its score less another entrant's, summed over the others. The last three sums give
    the interval; those with `hands` matter because a target score makes some boards longer than others.
    """

    boards: int = 0
    games: int = 0
    hands: int = 0
    score: int = 0
    exact_bids: int = 0
    win_shares: int = 0
    lead: int = 0
    lead_squared: int = 0
    lead_times_hands: int = 0
    hands_squared: int = 0

    @classmethod
    def of_board(cls, results: Sequence[SeatResult], lead: int, players: int) -> "Tally":
        """From the entrant's result in each game of one board."""
        hands = sum(result.hands for result in results)
        return cls(
            boards=1,
            games=len(results),
            hands=hands,
            score=sum(result.score for result in results),
            exact_bids=sum(result.exact_bids for result in results),
            win_shares=sum(
                shares_in_a_win(players) // result.winners for result in results if result.winners
            ),
            lead=lead,
            lead_squared=lead * lead,
            lead_times_hands=lead * hands,
            hands_squared=hands * hands,
        )

    def plus(self, other: "Tally") -> "Tally":
        return Tally._make(map(add, self, other))

    @property
    def standard_error(self) -> float:
        """Of `lead / hands`, by the usual formula for a ratio. It needs two boards.

        The board is the unit, because games that share their cards are not independent.
        """
        lead, hands = self.lead, self.hands
        residuals = (
            hands * hands * self.lead_squared
            - 2 * lead * hands * self.lead_times_hands
            + lead * lead * self.hands_squared
        )
        return sqrt(residuals * self.boards / (self.boards - 1)) / (hands * hands)


def tally_board(results: Sequence[Sequence[SeatResult]]) -> list[Tally]:
    """By place, what one complete board adds. `results` are by place, then by game."""
    scores = [sum(result.score for result in games) for games in results]
    return [
        Tally.of_board(games, lead=len(scores) * score - sum(scores), players=len(scores))
        for games, score in zip(results, scores, strict=True)
    ]


class Standing(NamedTuple):
    """All None until a board is complete."""

    points_per_hand: float | None = None
    margin: float | None = None  # points a hand, over the mean of the others
    margin_ci95: tuple[float, float] | None = None
    exact_rate: float | None = None
    win_rate: float | None = None


def standing(tally: Tally, entrants: int) -> Standing:
    if not tally.boards:
        return Standing()
    margin, interval = tally.lead / (tally.hands * (entrants - 1)), None
    if tally.boards > 1:
        half_width = student_t_975(tally.boards - 1) * tally.standard_error / (entrants - 1)
        interval = margin - half_width, margin + half_width
    return Standing(
        points_per_hand=tally.score / tally.hands,
        margin=margin,
        margin_ci95=interval,
        exact_rate=tally.exact_bids / tally.hands,
        win_rate=tally.win_shares / (shares_in_a_win(entrants) * tally.games),
    )


def student_t_975(freedom: int) -> float:
    """The 97.5th percentile of Student's t: from a table for few degrees of freedom, else by a series."""
    if freedom <= len(_T_975):
        return _T_975[freedom - 1]
    return 1.95996 + 2.37227 / freedom + 2.8225 / freedom**2 + 2.5558 / freedom**3
