"""A transaction that is put together in Python, and then sent to Postgres in one message with its commit.

So no lock is held while Python works, and a process that stalls holds none. The price is that a transaction
cannot read. Read first, decide, and `require` that what the decision rests on is still true.
"""

from ohhell.store.connection import Params


class Conflict(Exception):
    """Another write came first, and nothing was stored. Read again and start over."""


class Transaction:
    def __init__(self) -> None:
        self.statements: list[tuple[str, Params]] = []
        self.errors: list[Exception | None] = []  # one for each `require`
        self.to_wake: list[str] = []
        # Names a lock that many requests may want. They then queue in their process, outside the pool.
        self.contended_lock: str | None = None

    def add(self, statement: str, params: Params = None) -> None:
        """Any text that the statement returns is taken as keys to wake, with spaces between."""
        self.statements.append((statement, params))

    def require(
        self, statement: str, params: Params = None, *, rows: int = 1, otherwise: Exception | None = None
    ) -> None:
        """Add a statement that must return that many rows, or the commit raises `otherwise` or Conflict."""
        check = f"SELECT require(count(*) = {rows}, {len(self.errors)}) FROM found"
        self.errors.append(otherwise)
        self.add(f"WITH found AS ({statement}) SELECT * FROM found WHERE ({check})", params)

    def wake(self, *keys: str) -> None:
        """After the commit, wake whoever waits on these keys."""
        self.to_wake += keys
