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

DELETE_BATCH = 20_000

# A player of an app is in two feeds, and the app's lock covers both. Locks are taken in order of their keys.
_LOCK = """
    SELECT id, app_id, pg_advisory_xact_lock(1, feed) IS NULL FROM (
        SELECT id, app_id, hashtext(coalesce(app_id, id)) AS feed FROM players
        WHERE id = ANY(string_to_array(%s, ' ')) ORDER BY feed
    ) AS in_order
"""
_INSERT = """
    INSERT INTO notices (type, game_id, player_id, version, at, app_id)
    SELECT type, game_id, player_id, version, at, app_id FROM json_populate_recordset(NULL::notices, %s)
"""


class Owner(StrEnum):
    """Whose feed, as the column that says so."""

    PLAYER = "player_id"
    APP = "app_id"


class Notice(NamedTuple):
    type: str
    game_id: str
    player_id: str
    version: int
    at: datetime
    id: int = 0  # until it is stored


def insert(sql: Sql, notices: Sequence[Notice]) -> set[str]:
    """Last in its transaction, since it locks. Gives the ids of the players and apps whose feeds grew."""
    if not notices:
        return set()
    apps = {row[0]: row[1] for row in sql.run(_LOCK, (" ".join(notice.player_id for notice in notices),))}
    records = [
        each._asdict() | {"app_id": apps[each.player_id]} for each in notices if each.player_id in apps
    ]
    sql.run(_INSERT, (orjson.dumps(records).decode(),))
    return {*apps, *filter(None, apps.values())}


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
