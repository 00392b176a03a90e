"""A page of a Daily's leaderboard."""

from datetime import date, datetime
from typing import NamedTuple

from ohhell.services.context import AppContext
from ohhell.services.daily.days import open_day
from ohhell.services.identity import missing_token
from ohhell.store import leaderboard
from ohhell.store.leaderboard import TOP, DailyResult, Place
from ohhell.store.players import Player

HIDDEN_NAME = "Anonymous"


class LeaderboardRow(NamedTuple):
    rank: int
    name: str
    score: int
    exact_bids: int
    finished_at: datetime
    is_me: bool


class Leaderboard(NamedTuple):
    date: date
    items: list[LeaderboardRow]
    next: str | None
    total: int
    me: LeaderboardRow | None


def page(
    ctx: AppContext,
    day: date | None,
    player: Player | None,
    *,
    after: Place | None,
    around_me: bool,
    limit: int,
) -> Leaderboard:
    if around_me and player is None:
        raise missing_token()
    day = open_day(ctx, day)
    mine = leaderboard.result_of(ctx.db, day, player.id) if player else None
    results: list[DailyResult] = []
    if around_me and mine and after is None:
        results, after = [*leaderboard.above(ctx.db, day, mine.place, (limit - 1) // 2), mine], mine.place
    results += leaderboard.below(ctx.db, day, after or TOP, limit + 1 - len(results))
    # Counted last, so that every score on the page is in the count.
    players_by_score = leaderboard.players_by_score(ctx.db, day)
    ranks = _ranks(players_by_score)

    def row(result: DailyResult) -> LeaderboardRow:
        name, is_me = result.name or HIDDEN_NAME, mine is not None and result.id == mine.id
        return LeaderboardRow(
            ranks[result.score], name, result.score, result.exact_bids, result.finished_at, is_me
        )

    return Leaderboard(
        date=day,
        items=[row(result) for result in results[:limit]],
        next=".".join(map(str, results[limit - 1].place)) if len(results) > limit else None,
        total=sum(players_by_score.values()),
        me=row(mine) if mine else None,
    )


def _ranks(players_by_score: dict[int, int]) -> dict[int, int]:
    """By score. Equal scores share a rank."""
    ranks, ahead = {}, 0
    for score in sorted(players_by_score, reverse=True):
        ranks[score] = ahead + 1
        ahead += players_by_score[score]
    return ranks
