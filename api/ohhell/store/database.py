"""The connection pool. A connection is held for one statement or one transaction, and no longer."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Protocol

from psycopg.errors import OperationalError, ReadOnlySqlTransaction
from psycopg_pool import ConnectionPool

from ohhell.store.connection import Connection, Params, Row, connection_class

# Worth a retry: no connection, none free, a statement timed out, a failover under way.
TRANSIENT_ERRORS = (OperationalError, ReadOnlySqlTransaction)

# Without these, a database host that vanishes would hold its callers for a quarter of an hour.
CONNECTION_OPTIONS: dict[str, Any] = {
    "autocommit": True,
    "client_encoding": "utf8",
    "connect_timeout": 5,
    "keepalives_idle": 10,
    "keepalives_interval": 2,
    "tcp_user_timeout": 15_000,
}


class Sql(Protocol):
    """Somewhere to run statements: the database, or a transaction in it."""

    def run(self, statement: str, params: Params = None) -> list[Row]: ...


class Database:
    def __init__(self, url: str, *, size: int, timeout: float, prepare: bool) -> None:
        self._pool = ConnectionPool(
            url,
            connection_class=connection_class(),
            kwargs={**CONNECTION_OPTIONS, "prepare_threshold": 2 if prepare else None},
            configure=Connection.configure,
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
            return connection.run(statement, params)
        finally:
            self._pool.putconn(connection)

    @contextmanager
    def transaction(self) -> Iterator[Sql]:
        connection = self._take()
        try:
            with connection.transaction():
                yield connection
        finally:
            self._pool.putconn(connection)

    def close(self) -> None:
        self._pool.close(timeout=1)

    def _take(self) -> Connection:
        if self._pool.closed:
            self._pool.open()
        while not (connection := self._pool.getconn()).is_alive():
            connection.close()
            self._pool.putconn(connection)
        return connection
