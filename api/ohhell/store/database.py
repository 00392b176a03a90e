"""The connection pool. A connection is held for one statement or one transaction, and no longer."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, Protocol, TypeAlias

import psycopg
from psycopg.errors import OperationalError, ReadOnlySqlTransaction
from psycopg_pool import ConnectionPool

Row: TypeAlias = tuple[Any, ...]
Params: TypeAlias = Sequence[Any] | Mapping[str, Any] | None
Connection: TypeAlias = psycopg.Connection[Row]

# Faults that pass: no connection, none free, a statement timed out, a failover under way.
PASSING_FAULTS = (OperationalError, ReadOnlySqlTransaction)

STATEMENT_SECONDS = 10
# Without these, a database host that vanishes would hold its callers for a quarter of an hour.
CONNECTION_OPTIONS: dict[str, Any] = {
    "autocommit": True,
    "connect_timeout": 5,
    "keepalives_idle": 10,
    "keepalives_interval": 2,
    "tcp_user_timeout": 15_000,
}


class Sql(Protocol):
    """Somewhere to run statements: the database, or a transaction in it."""

    def run(self, statement: str, params: Params = None) -> list[Row]: ...


class Transaction:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def run(self, statement: str, params: Params = None) -> list[Row]:
        cursor = self._connection.execute(statement, params)
        return [] if cursor.rownumber is None else cursor.fetchall()


class Database:
    def __init__(self, url: str, *, size: int, timeout: float, prepare: bool) -> None:
        self._pool: ConnectionPool[Connection] = ConnectionPool(
            url,
            kwargs={**CONNECTION_OPTIONS, "prepare_threshold": 2 if prepare else None},
            configure=_limit_statements,
            min_size=1,
            max_size=size,
            timeout=timeout,
            reconnect_timeout=1,  # else retries back off for minutes; the next caller starts them afresh
            open=False,  # not before the fork, and not until it is needed
        )

    def run(self, statement: str, params: Params = None) -> list[Row]:
        """One statement, committed when this returns."""
        connection = self._take()
        try:
            return Transaction(connection).run(statement, params)
        finally:
            self._pool.putconn(connection)

    @contextmanager
    def transaction(self) -> Iterator[Transaction]:
        connection = self._take()
        try:
            with connection.transaction():
                yield Transaction(connection)
        finally:
            self._pool.putconn(connection)

    def close(self) -> None:
        self._pool.close(timeout=1)

    def _take(self) -> Connection:
        if self._pool.closed:
            self._pool.open()
        while not _is_alive(connection := self._pool.getconn()):
            connection.close()
            self._pool.putconn(connection)
        return connection


def _limit_statements(connection: Connection) -> None:
    connection.execute(f"SET statement_timeout = '{STATEMENT_SECONDS}s'")


def _is_alive(connection: Connection) -> bool:
    """Notices a restart without a round trip: the first read takes the farewell, the second meets the end."""
    try:
        connection.pgconn.consume_input()
        connection.pgconn.consume_input()
    except OperationalError:
        return False
    return True
