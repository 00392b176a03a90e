"""The players table."""

from collections.abc import Collection
from datetime import datetime
from typing import NamedTuple

from ohhell.store.database import Sql
from ohhell.store.transaction import Transaction

FORGOTTEN_NAME = "Former player"
HIDDEN_NAME = "Anonymous"


class Player(NamedTuple):
    id: str
    name: str
    created_at: datetime
    app_id: str | None = None  # of the app under whose key it was created
    name_hidden: bool = False


_COLUMNS = ", ".join(Player._fields)

# A player's first token is in their own row, and any others are in `tokens`.
BY_TOKEN = f"""
    SELECT {_COLUMNS} FROM players WHERE token_hash = %(token)s AND NOT leaving
    UNION ALL
    SELECT {_COLUMNS} FROM tokens JOIN players ON id = player_id WHERE hash = %(token)s AND NOT leaving
    LIMIT 1
"""


def insert(tx: Transaction, player: Player, token_hash: bytes) -> None:
    tx.add(
        f"INSERT INTO players ({_COLUMNS}, token_hash) VALUES (%s, %s, %s, %s, %s, %s)",
        (*player, token_hash),
    )


def find(sql: Sql, token_hash: bytes) -> Player | None:
    return next((Player(*row) for row in sql.run(BY_TOKEN, {"token": token_hash})), None)


def by_id(sql: Sql, player_id: str) -> Player | None:
    return next(
        (Player(*row) for row in sql.run(f"SELECT {_COLUMNS} FROM players WHERE id = %s", (player_id,))), None
    )


def lock_tokens(tx: Transaction, player_id: str, sent_hash: bytes, if_revoked: Exception) -> None:
    """Keep others from changing the player's tokens, and require that the one sent is still good."""
    tx.add("SELECT FROM players WHERE id = %s FOR UPDATE", (player_id,))
    tx.require(f"SELECT FROM ({BY_TOKEN}) AS player", {"token": sent_hash}, otherwise=if_revoked)


def require_fewer_tokens(tx: Transaction, player_id: str, than: int, otherwise: Exception) -> None:
    statement = "SELECT FROM tokens WHERE player_id = %s HAVING 1 + count(*) < %s"
    tx.require(statement, (player_id, than), otherwise=otherwise)


def add_token(tx: Transaction, player_id: str, token_hash: bytes) -> None:
    tx.add("INSERT INTO tokens (hash, player_id) VALUES (%s, %s)", (token_hash, player_id))


def keep_only_token(tx: Transaction, player_id: str, token_hash: bytes) -> None:
    tx.add("DELETE FROM tokens WHERE player_id = %s", (player_id,))
    tx.add("UPDATE players SET token_hash = %s WHERE id = %s", (token_hash, player_id))


def rename(tx: Transaction, player_id: str, name: str) -> None:
    tx.add("UPDATE players SET name = %s WHERE id = %s", (name, player_id))


def lock(tx: Transaction, player_ids: Collection[str]) -> None:
    """Keep these players from being deleted until the transaction ends."""
    tx.add("SELECT FROM players WHERE id = ANY(%s) FOR SHARE", (list(player_ids),))


def require_staying(tx: Transaction, player_ids: Collection[str], otherwise: Exception) -> None:
    """Require that none of these players has been deleted, or is being deleted."""
    statement = "SELECT FROM players WHERE id = ANY(%s) AND NOT leaving FOR SHARE"
    tx.require(statement, (list(player_ids),), rows=len(player_ids), otherwise=otherwise)


def mark_leaving(tx: Transaction, player_id: str) -> None:
    tx.add("UPDATE players SET leaving = true WHERE id = %s", (player_id,))


def delete(tx: Transaction, player_id: str) -> None:
    tx.add("DELETE FROM players WHERE id = %s", (player_id,))
