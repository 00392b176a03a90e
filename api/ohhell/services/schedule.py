"""When the server must next act at a table, and on which of the worker's lanes."""

from datetime import datetime, timedelta
from enum import StrEnum

from ohhell.game.seats import Kind, Level
from ohhell.services.bot_play import automatic_bot
from ohhell.services.table import Table
from ohhell.store.log import MoveMade


class Lane(StrEnum):
    QUICK = "quick"  # clocks, and bots that take no time
    EXPERT = "expert"  # a slow bot that someone is waiting for
    BACKGROUND = "background"  # matches, and tables where nobody is playing


def deadline(table: Table, now: datetime) -> datetime | None:
    row, turn = table.row, table.turn
    if row.turn_seconds is None or turn is None:
        return None
    if table.seats[turn].kind is not Kind.PLAYER or table.seats[turn].autoplay:
        return None
    if row.deadline and not any(isinstance(step.entry, MoveMade) for step in table.steps):
        return row.deadline
    # A match's clock starts only when the turn is handed out.
    return None if row.match_id else now + timedelta(seconds=row.turn_seconds)


def next_job(table: Table, now: datetime) -> tuple[Lane | None, datetime | None]:
    if table.row.match_id:  # the match is queued, not its games
        return None, None
    if level := automatic_bot(table):
        if not any(seat.kind is Kind.PLAYER and not seat.autoplay for seat in table.seats):
            return Lane.BACKGROUND, now
        return Lane.EXPERT if level is Level.EXPERT else Lane.QUICK, now
    return (Lane.QUICK, table.row.deadline) if table.row.deadline else (None, None)
