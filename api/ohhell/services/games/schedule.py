"""When the server must next act at a table, and on which of the worker's lanes."""

from datetime import datetime, timedelta
from enum import StrEnum

from ohhell.game.seats import Kind, Level
from ohhell.services.games.bots import automatic_bot_level, autoplay_is_delayed
from ohhell.services.games.table import Table

AUTOPLAY_DELAY = 0.1  # as a share of the clock


class Lane(StrEnum):
    """A queue of the worker's, with a thread of its own."""

    QUICK = "quick"  # clocks, and bots that take no time
    EXPERT = "expert"  # a slow bot that someone is waiting for
    BACKGROUND = "background"  # matches, and tables where nobody is playing


def deadline(table: Table, now: datetime) -> datetime | None:
    row, turn = table.row, table.turn
    if row.turn_seconds is None or turn is None:
        return None
    seat, allowed = table.seats[turn], timedelta(seconds=row.turn_seconds)
    if seat.kind is not Kind.PLAYER or (seat.autoplay and not autoplay_is_delayed(table)):
        return None
    if row.deadline and not table.turn_is_new:
        return row.deadline
    if row.match_id:  # its clock starts only when the turn is handed out
        return None
    return now + (allowed * AUTOPLAY_DELAY if seat.autoplay else allowed)


def due_at(table: Table, now: datetime) -> datetime | None:
    return now if automatic_bot_level(table) else table.row.deadline


def lane(table: Table) -> Lane | None:
    """None where nothing is due, and in a match, which is queued as a whole."""
    if table.row.match_id:
        return None
    if level := automatic_bot_level(table):
        if not table.has_active_player:
            return Lane.BACKGROUND
        return Lane.EXPERT if level is Level.EXPERT else Lane.QUICK
    return Lane.QUICK if table.row.deadline else None
