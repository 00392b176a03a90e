"""A connection of the pool's: psycopg's own, less the work that it would repeat for every statement."""

import select
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, TypeAlias, TypeVar

import gevent.socket
import psycopg
from gevent import monkey
from psycopg.abc import PQGen
from psycopg.waiting import Ready, Wait

Row: TypeAlias = tuple[Any, ...]
Params: TypeAlias = Sequence[Any] | Mapping[str, Any] | None
T = TypeVar("T")

STATEMENT_SECONDS = 10
_SILENCE_SECONDS = STATEMENT_SECONDS + 2  # Postgres would have cancelled the statement, were it well


class Connection(psycopg.Connection[Row]):
    def run(self, statement: str, params: Params = None) -> list[Row]:
        # A cursor that runs the same statement again keeps its converters.
        if (cursor := self._cursors.get(statement)) is None:
            cursor = self._cursors[statement] = self.cursor(binary=True)
        cursor.execute(statement, params)
        return [] if cursor.rownumber is None else cursor.fetchall()

    def configure(self) -> None:
        # Plans are kept, and one made while a table was small would go on reading all of it as it grew.
        self.execute(
            f"SET statement_timeout = '{STATEMENT_SECONDS}s'; SET enable_seqscan = off; SET jit = off"
        )

    def is_alive(self) -> bool:
        """Notices a restart without a round trip: one read takes the farewell, the next meets the end."""
        try:
            self.pgconn.consume_input()
            self.pgconn.consume_input()
        except psycopg.OperationalError:
            return False
        return True

    @cached_property
    def _cursors(self) -> dict[str, psycopg.Cursor[Row]]:
        return {}


class GeventConnection(Connection):
    """Waits on gevent's loop itself. psycopg would go through its imitation of poll(), at some cost."""

    def wait(self, gen: PQGen[T], *args: Any, **kwargs: Any) -> T:
        try:
            wanted = next(gen)
            while True:
                wanted = gen.send(self._wait_until(wanted))
        except StopIteration as done:
            result: T = done.value
            return result
        except TimeoutError:
            self.close()
            raise psycopg.OperationalError(f"Postgres was silent for {_SILENCE_SECONDS} seconds") from None

    def _wait_until(self, wanted: int) -> Ready:
        if wanted == Wait.R:
            gevent.socket.wait(self._readable, _SILENCE_SECONDS)
            return Ready.R
        readable, writable, _ = select.select([self], [self], [], _SILENCE_SECONDS)  # a long statement's tail
        if not readable and not writable:
            raise TimeoutError
        return Ready(Ready.R * bool(readable) | Ready.W * bool(writable))

    @cached_property
    def _readable(self) -> Any:
        return gevent.get_hub().loop.io(self.fileno(), 1)


def connection_class() -> type[Connection]:
    return GeventConnection if monkey.is_module_patched("socket") else Connection
