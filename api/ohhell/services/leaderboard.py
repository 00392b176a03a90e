"""A page of a Daily's leaderboard."""

from dataclasses import dataclass
from datetime import date
from functools import cached_property

from ohhell.services.daily import open_day
from ohhell.services.house import House
from ohhell.services.identity import identify, token_required
from ohhell.store import leaderboard
from ohhell.store.leaderboard import TOP, Place, Result


@dataclass(frozen=True)
class Page:
    day: date
    results: list[Result]
    has_more: bool
    mine: Result | None
    players_by_score: dict[int, int]

    @property
    def total(self) -> int:
        return sum(self.players_by_score.values())

    def rank_of(self, score: int) -> int:
        """Equal scores share a rank."""
        return self._ranks[score]

    @cached_property
    def _ranks(self) -> dict[int, int]:
        ranks, ahead = {}, 0
        for score in sorted(self.players_by_score, reverse=True):
            ranks[score] = ahead + 1
            ahead += self.players_by_score[score]
        return ranks


def page(
    house: House, day: date | None, token: str | None, *, after: Place | None, around_me: bool, limit: int
) -> Page:
    player = identify(house, token)
    if around_me and player is None:
        raise token_required()
    day = open_day(house, day)
    mine = leaderboard.result_of(house.db, day, player.id) if player else None
    results: list[Result] = []
    if around_me and mine and after is None:
        results, after = [*leaderboard.above(house.db, day, mine.place, (limit - 1) // 2), mine], mine.place
    results += leaderboard.below(house.db, day, after or TOP, limit + 1 - len(results))
    # Counted last, so that every score on the page is in the count.
    return Page(day, results[:limit], len(results) > limit, mine, leaderboard.players_by_score(house.db, day))
