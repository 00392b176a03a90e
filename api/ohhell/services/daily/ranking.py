"""When a Daily is open, and which of its games are ranked."""

from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple

from ohhell.game.seats import By
from ohhell.store.games import GameRow
from ohhell.store.log import Log
from ohhell.store.seatings import MyGameRow

PLAYER_SEAT = 0
GRACE = timedelta(hours=1)


class DailyEntry(NamedTuple):
    """What a game says of the Daily that it is."""

    date: date
    ranked: bool
    ranked_until: datetime


def daily_entry(game: GameRow | MyGameRow, now: datetime) -> DailyEntry | None:
    return DailyEntry(game.daily, is_ranked(game, now), ranked_until(game.daily)) if game.daily else None


def opens_at(day: date) -> datetime:
    return datetime.combine(day, time.min, UTC)


def closes_at(day: date) -> datetime:
    return opens_at(day) + timedelta(days=1)


def ranked_until(day: date) -> datetime:
    return closes_at(day) + GRACE


def is_ranked(game: GameRow | MyGameRow, now: datetime) -> bool:
    """Begun on its day, finished in time (or still able to be), and no move made for the player."""
    if game.daily is None:
        return False
    log = Log(game.log)
    return (
        game.created_at < closes_at(game.daily)
        and (game.ended_at or now) <= ranked_until(game.daily)
        and not any(log.count_moves(PLAYER_SEAT, by) for by in (By.CLOCK, By.AUTOPLAY))
    )
