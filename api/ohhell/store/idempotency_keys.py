"""What each idempotency key created."""

from datetime import datetime
from typing import NamedTuple

from ohhell.store.database import Sql

DELETE_BATCH = 20_000


class KeyRow(NamedTuple):
    hash: bytes
    request_hash: bytes
    salt: bytes
    created_id: str
    player_ids: list[str]
    created_at: datetime


_COLUMNS = ", ".join(KeyRow._fields)


def insert(sql: Sql, row: KeyRow, expired_before: datetime) -> bool:
    """False if the key is in use. If a racing transaction has just inserted it, this waits for it."""
    sql.run("DELETE FROM idempotency_keys WHERE hash = %s AND created_at < %s", (row.hash, expired_before))
    statement = f"""
        INSERT INTO idempotency_keys ({_COLUMNS}) VALUES (%s, %s, %s, %s, %s, %s)
        ON CONFLICT DO NOTHING RETURNING true
    """
    return bool(sql.run(statement, row))


def find(sql: Sql, key_hash: bytes, expired_before: datetime) -> KeyRow | None:
    statement = f"SELECT {_COLUMNS} FROM idempotency_keys WHERE hash = %s AND created_at >= %s"
    return next((KeyRow(*row) for row in sql.run(statement, (key_hash, expired_before))), None)


def delete_before(sql: Sql, time: datetime) -> None:
    statement = """
        DELETE FROM idempotency_keys
        WHERE hash IN (SELECT hash FROM idempotency_keys WHERE created_at < %s LIMIT %s) RETURNING true
    """
    while len(sql.run(statement, (time, DELETE_BATCH))) == DELETE_BATCH:
        pass
