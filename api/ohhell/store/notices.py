"""Notices, which are read as a feed: one player's, or that of all of an app's players.

Ids come from one sequence, and a later id can commit first. So a feed's writers hold a lock from drawing
their ids to their commit, and a reader that has seen an id has seen all of that feed's ids below it.
"""

from collections.abc import Sequence
from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

import orjson

from ohhell.store.database import Sql
from ohhell.store.transaction import Transaction

DELETE_BATCH = 20_000


class Owner(StrEnum):
    """Whose feed it is. The value is the column that holds the owner's id."""

    PLAYER = "player_id"
    APP = "app_id"


class Notice(NamedTuple):
    type: str
    game_id: str
    player_id: str
    version: int
    at: datetime
    id: int = 0  # until it is stored


def as_json(notices: Sequence[Notice]) -> str | None:
    """For the SQL function `add_notices`, which does nothing with None."""
    return orjson.dumps([notice._asdict() for notice in notices]).decode() if notices else None


def insert(tx: Transaction, notices: Sequence[Notice]) -> None:
    if notices:
        tx.add("SELECT add_notices(%s)", (as_json(notices),))


def mark_watched(sql: Sql, owner: Owner, owner_id: str) -> None:
    """Have every later notice in that feed send a notification."""
    table = "players" if owner is Owner.PLAYER else "apps"
    sql.run(f"UPDATE {table} SET feed_watched = true WHERE id = %s AND NOT feed_watched", (owner_id,))


def after(sql: Sql, owner: Owner, owner_id: str, last_id: int, limit: int) -> list[Notice]:
    statement = f"""
        SELECT {", ".join(Notice._fields)} FROM notices
        WHERE {owner} = %s AND id > %s::bigint ORDER BY id LIMIT %s
    """
    return [Notice(*row) for row in sql.run(statement, (owner_id, last_id, limit))]


def last_id(sql: Sql, owner: Owner, owner_id: str) -> int:
    return int(sql.run(f"SELECT coalesce(max(id), 0) FROM notices WHERE {owner} = %s", (owner_id,))[0][0])


def delete_before(sql: Sql, time: datetime) -> None:
    statement = """
        DELETE FROM notices
        WHERE (player_id, id) IN (SELECT player_id, id FROM notices WHERE at < %s LIMIT %s) RETURNING true
    """
    while len(sql.run(statement, (time, DELETE_BATCH))) == DELETE_BATCH:
        pass
