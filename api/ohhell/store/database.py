"""The connection pool. A connection is held for one statement or one transaction, and no longer."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Protocol

from psycopg.errors import OperationalError, ReadOnlySqlTransaction
from psycopg_pool import ConnectionPool

from ohhell.store.connection import CONNECTION_OPTIONS, Connection, Params, Row, Watchdog

# Worth a retry: no connection, none free, a statement timed out, a failover under way.
TRANSIENT_ERRORS = (OperationalError, ReadOnlySqlTransaction)


class Sql(Protocol):
    """Somewhere to run statements: the database, or a transaction in it."""

    def run(self, statement: str, params: Params = None) -> list[Row]: ...


class Database:
    def __init__(self, url: str, *, size: int, timeout: float, prepare: bool) -> None:
        self._pool = ConnectionPool(
            url,
            connection_class=Connection,
            kwargs={**CONNECTION_OPTIONS, "prepare_threshold": 2 if prepare else None},
            configure=self._configure,
            min_size=1,
            max_size=size,
            max_idle=60,
            timeout=timeout,
            reconnect_timeout=1,  # else retries back off for minutes; the next caller starts them afresh
            open=False,  # not before the fork, and not until it is needed
        )
        self._watchdog = Watchdog()
        self._opening = threading.Lock()

    def run(self, statement: str, params: Params = None) -> list[Row]:
        """One statement, committed when this returns."""
        with self._connection() as connection:
            return connection.run(statement, params)

    @contextmanager
    def transaction(self) -> Iterator[Sql]:
        with self._connection() as connection, connection.transaction():
            yield connection

    def close(self) -> None:
        self._pool.close(timeout=1)
        self._watchdog.stop()

    @contextmanager
    def _connection(self) -> Iterator[Connection]:
        if self._pool.closed:
            self._open()
        while not (connection := self._pool.getconn()).is_reusable():
            connection.close()
            self._pool.putconn(connection)
        connection.used_at = time.monotonic()
        try:
            yield connection
        except ReadOnlySqlTransaction:  # a pooler in between may not report that its node is read-only
            connection.close()
            raise
        finally:
            self._pool.putconn(connection)

    def _open(self) -> None:
        with self._opening:
            if self._pool.closed:
                self._pool.open()
                self._watchdog.start()

    def _configure(self, connection: Connection) -> None:
        self._watchdog.watch(connection)
        connection.configure()
