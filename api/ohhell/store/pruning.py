"""Deleting games that nobody will come back to."""

from collections.abc import Iterator
from datetime import datetime

from ohhell.store.database import Sql

BATCH = 5000  # of games looked at, so that no statement runs long or holds many locks

_LAST_OF_BATCH = "SELECT max(id) FROM (SELECT id FROM games WHERE id > %s ORDER BY id LIMIT %s) AS batch"
# A Daily stays until its day is well past, because deleting it would give its player a second try.
_TO_DELETE = """
    FROM games WHERE id > %(after)s AND id <= %(last)s
    AND (status = 'abandoned' OR (ended_at IS NULL AND match_id IS NULL AND updated_at < %(idle_since)s))
    AND (daily IS NULL OR daily < (now() AT TIME ZONE 'UTC')::date - 1)
"""


def prune(sql: Sql, idle_since: datetime | None, *, dry_run: bool) -> int:
    """Abandoned games, and unfinished ones untouched since `idle_since`. Gives how many."""
    statement = f"SELECT id {_TO_DELETE}" if dry_run else f"DELETE {_TO_DELETE} RETURNING id"
    return sum(len(sql.run(statement, batch | {"idle_since": idle_since})) for batch in _batches(sql))


def _batches(sql: Sql) -> Iterator[dict[str, object]]:
    after = ""
    while last := sql.run(_LAST_OF_BATCH, (after, BATCH))[0][0]:
        yield {"after": after, "last": last}
        after = last
