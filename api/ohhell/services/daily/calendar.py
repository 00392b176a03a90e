"""A player's Dailies, and their streak."""

from datetime import date, timedelta
from itertools import count, takewhile
from typing import NamedTuple

from ohhell.services.concurrency import yielding
from ohhell.services.context import AppContext
from ohhell.services.daily.ranking import PLAYER_SEAT, is_ranked, number_of, ranked_until
from ohhell.store import dailies, leaderboard
from ohhell.store.players import Player


class MyDaily(NamedTuple):
    date: date
    number: int | None
    game_id: str
    status: str
    score: int
    ranked: bool
    rank: int | None


def my_dailies(ctx: AppContext, player: Player, before_ordinal: int | None, limit: int) -> list[MyDaily]:
    before = date.max if before_ordinal is None else date.fromordinal(max(before_ordinal, 1))
    now = ctx.now()
    return [
        MyDaily(
            date=row.daily,
            number=number_of(row.daily),
            game_id=row.game_id,
            status=row.status,
            score=row.scores[PLAYER_SEAT],
            ranked=is_ranked(row, now),
            rank=row.rank,
        )
        for row in yielding(dailies.games_of(ctx.db, player.id, before, limit))
    ]


def streak(ctx: AppContext, player: Player) -> int:
    """Days in a row with a ranked Daily. Today does not break it, nor yesterday while it can be finished."""
    now = ctx.now()
    today, yesterday = now.date(), now.date() - timedelta(days=1)
    undecided = {today}
    if now <= ranked_until(yesterday):
        undecided.update(
            row.daily for row in dailies.games_of(ctx.db, player.id, today, 1) if is_ranked(row, now)
        )
    ranked = leaderboard.ranked_days(ctx.db, player.id)
    days_back = (today - timedelta(days=days) for days in count())
    return len(ranked.intersection(takewhile((ranked | undecided).__contains__, days_back)))
