"""A page of one player's games.

A live game's time changes with every move, so it is not indexed, and a player's live games are sorted when
they are read. Ended games are many, so they are read in order from an index.
"""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from ohhell.store.database import Sql
from ohhell.store.games import COLUMNS, NAMES, GameRow, to_game_row

_ENDED = {"finished", "abandoned"}

_MINE = """
    SELECT seatings.id AS seating, game_id FROM seatings JOIN games ON games.id = game_id
    WHERE player_id = %(player)s AND status = ANY(%(statuses)s)
      AND coalesce(%(your_turn)s::boolean = (turn_of IS NOT DISTINCT FROM player_id), true)
"""
_LIVE = "AND last_change IS NULL"
_BY_SEATING = "AND seatings.id < %(seating)s::bigint ORDER BY seatings.id DESC LIMIT %(limit)s"
_BY_TIME = """
    AND ({time}, seatings.id) < (%(time)s::timestamptz, %(seating)s::bigint)
    ORDER BY {time} DESC, seatings.id DESC LIMIT %(limit)s
"""


class PagePosition(NamedTuple):
    """A point in a list of games. `updated_at` matters only in that order."""

    seating: int
    updated_at: datetime


class MyGameRow(NamedTuple):
    seating: int
    status: str
    turn_of: str | None
    names: list[str | None]
    hidden: list[str]
    game: GameRow


def page(
    sql: Sql,
    player_id: str,
    *,
    statuses: Sequence[str],
    your_turn: bool | None,
    by_update: bool,
    before: PagePosition,
    limit: int,
) -> list[MyGameRow]:
    """Latest first: by when the player sat down, or by the game's last change."""
    only_live = your_turn or _ENDED.isdisjoint(statuses)
    if not by_update:
        found = f"{_MINE} {_LIVE if only_live else ''} {_BY_SEATING}"
    else:
        found = f"({_MINE} {_LIVE} {_BY_TIME.format(time='updated_at')})"
        if not only_live:
            found += f" UNION ALL ({_MINE} {_BY_TIME.format(time='last_change')})"
    statement = f"""
        SELECT seating, status, turn_of, {NAMES}, {COLUMNS}
        FROM ({found}) AS found JOIN games ON games.id = game_id
        ORDER BY {"updated_at DESC, " if by_update else ""} seating DESC LIMIT %(limit)s
    """
    params = {
        "player": player_id,
        "statuses": list(map(str, statuses)),
        "your_turn": your_turn,
        "limit": limit,
    }
    rows = sql.run(statement, params | {"seating": before.seating, "time": before.updated_at})
    return [
        MyGameRow(seating, status, turn_of, names, hidden or [], to_game_row(columns))
        for seating, status, turn_of, names, hidden, *columns in rows
    ]
