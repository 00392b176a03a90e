"""When the server must next act at a table, and on which of the worker's lanes."""

from datetime import datetime, timedelta
from enum import StrEnum

from ohhell.game.seats import Kind, Level
from ohhell.services.bot_play import automatic_bot, autoplay_is_paced
from ohhell.services.table import Table
from ohhell.store.log import Entry, MoveMade, SeatChanged

AUTOPLAY_PACE = 0.1  # of the clock, where it is paced


class Lane(StrEnum):
    QUICK = "quick"  # clocks, and bots that take no time
    EXPERT = "expert"  # a slow bot that someone is waiting for
    BACKGROUND = "background"  # matches, and tables where nobody is playing


def deadline(table: Table, now: datetime) -> datetime | None:
    row, turn = table.row, table.turn
    if row.turn_seconds is None or turn is None:
        return None
    seat, allowed = table.seats[turn], timedelta(seconds=row.turn_seconds)
    if seat.kind is not Kind.PLAYER or (seat.autoplay and not autoplay_is_paced(table)):
        return None
    if row.deadline and not any(_restarts_the_clock(step.entry, turn) for step in table.steps):
        return row.deadline
    if row.match_id:  # its clock starts only when the turn is handed out
        return None
    return now + (allowed * AUTOPLAY_PACE if seat.autoplay else allowed)


def _restarts_the_clock(entry: Entry | None, turn: int) -> bool:
    return isinstance(entry, MoveMade) or (isinstance(entry, SeatChanged) and entry.seat == turn)


def next_job(table: Table, now: datetime) -> tuple[Lane | None, datetime | None]:
    if table.row.match_id:  # the match is queued, not its games
        return None, None
    if level := automatic_bot(table):
        if not table.is_attended:
            return Lane.BACKGROUND, now
        return Lane.EXPERT if level is Level.EXPERT else Lane.QUICK, now
    return (Lane.QUICK, table.row.deadline) if table.row.deadline else (None, None)
