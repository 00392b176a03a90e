"""The players table."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from ohhell.store.database import Sql


class Player(NamedTuple):
    id: str
    name: str
    created_at: datetime


def insert(sql: Sql, player: Player, token_hash: bytes) -> None:
    sql.run(
        "INSERT INTO players (id, name, created_at, token_hash) VALUES (%s, %s, %s, %s)",
        (*player, token_hash),
    )


def find(sql: Sql, token_hash: bytes) -> Player | None:
    rows = sql.run("SELECT id, name, created_at FROM players WHERE token_hash = %s", (token_hash,))
    return Player(*rows[0]) if rows else None


def keep(sql: Sql, player_ids: Sequence[str]) -> set[str]:
    """Those that still exist, held until the transaction ends so that none is deleted meanwhile."""
    rows = sql.run("SELECT id FROM players WHERE id = ANY(%s) FOR KEY SHARE", (list(player_ids),))
    return {player_id for (player_id,) in rows}


def rename(sql: Sql, player_id: str, name: str) -> None:
    sql.run("UPDATE players SET name = %s WHERE id = %s", (name, player_id))


def delete(sql: Sql, player_id: str) -> None:
    sql.run("DELETE FROM players WHERE id = %s", (player_id,))
