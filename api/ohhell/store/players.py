"""The players table."""

from collections.abc import Collection
from datetime import datetime
from typing import NamedTuple

from ohhell.store.database import Sql

FORGOTTEN_NAME = "Former player"


class Player(NamedTuple):
    id: str
    name: str
    created_at: datetime
    app_id: str | None = None  # of the app under whose key it was created
    name_hidden: bool = False


_COLUMNS = ", ".join(Player._fields)


def insert(sql: Sql, player: Player, token_hash: bytes) -> None:
    sql.run(
        f"INSERT INTO players ({_COLUMNS}, token_hash) VALUES (%s, %s, %s, %s, %s, %s)",
        (*player, token_hash),
    )


def find(sql: Sql, token_hash: bytes) -> Player | None:
    """Most players have only their first token, which is in their own row."""
    statement = f"""
        SELECT {_COLUMNS} FROM players WHERE token_hash = %(hash)s
        UNION ALL SELECT {_COLUMNS} FROM tokens JOIN players ON id = player_id WHERE hash = %(hash)s
        LIMIT 1
    """
    rows = sql.run(statement, {"hash": token_hash})
    return Player(*rows[0]) if rows else None


def lock_tokens(sql: Sql, player_id: str) -> list[bytes]:
    """The hashes of a player's tokens, which nobody else can change until the transaction ends."""
    first = sql.run("SELECT token_hash FROM players WHERE id = %s FOR UPDATE", (player_id,))
    return [
        found for (found,) in first + sql.run("SELECT hash FROM tokens WHERE player_id = %s", (player_id,))
    ]


def add_token(sql: Sql, player_id: str, token_hash: bytes) -> None:
    sql.run("INSERT INTO tokens (hash, player_id) VALUES (%s, %s)", (token_hash, player_id))


def keep_only_token(sql: Sql, player_id: str, token_hash: bytes) -> None:
    sql.run("DELETE FROM tokens WHERE player_id = %s", (player_id,))
    sql.run("UPDATE players SET token_hash = %s WHERE id = %s", (token_hash, player_id))


def rename(sql: Sql, player_id: str, name: str) -> None:
    sql.run("UPDATE players SET name = %s WHERE id = %s", (name, player_id))


def lock(sql: Sql, player_ids: Collection[str]) -> set[str]:
    """Keep these players from being deleted until the transaction ends. Gives those that are not leaving."""
    statement = "SELECT id, leaving FROM players WHERE id = ANY(string_to_array(%s, ' ')) FOR SHARE"
    return {player_id for player_id, leaving in sql.run(statement, (" ".join(player_ids),)) if not leaving}


def mark_leaving(sql: Sql, player_id: str) -> None:
    sql.run("UPDATE players SET leaving = true WHERE id = %s", (player_id,))


def delete(sql: Sql, player_id: str) -> None:
    sql.run("DELETE FROM players WHERE id = %s", (player_id,))
