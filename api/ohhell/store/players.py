"""The players table."""

from datetime import datetime
from typing import NamedTuple

from ohhell.store.database import Sql

FORGOTTEN_NAME = "Former player"


class Player(NamedTuple):
    id: str
    name: str
    created_at: datetime
    app_id: str | None = None  # of the app under whose key it was created


def insert(sql: Sql, player: Player, token_hash: bytes) -> None:
    sql.run(
        "INSERT INTO players (id, name, created_at, app_id, token_hash) VALUES (%s, %s, %s, %s, %s)",
        (*player, token_hash),
    )


def find(sql: Sql, token_hash: bytes) -> Player | None:
    rows = sql.run("SELECT id, name, created_at, app_id FROM players WHERE token_hash = %s", (token_hash,))
    return Player(*rows[0]) if rows else None


def rename(sql: Sql, player_id: str, name: str) -> None:
    sql.run("UPDATE players SET name = %s WHERE id = %s", (name, player_id))


def delete(sql: Sql, player_id: str) -> None:
    sql.run("DELETE FROM players WHERE id = %s", (player_id,))
