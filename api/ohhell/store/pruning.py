"""Deleting games and matches that nobody will come back to."""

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
    """Delete abandoned games, and unfinished ones untouched since `idle_since`. Returns how many."""
    statement = f"SELECT id {_TO_DELETE}" if dry_run else f"DELETE {_TO_DELETE} RETURNING id"
    return sum(len(sql.run(statement, batch | {"idle_since": idle_since})) for batch in _batches(sql))


def _batches(sql: Sql) -> Iterator[dict[str, object]]:
    after = ""
    while last := sql.run(_LAST_OF_BATCH, (after, BATCH))[0][0]:
        yield {"after": after, "last": last}
        after = last


def deserted_matches(sql: Sql, idle_since: datetime) -> list[str]:
    """Matches that wait for an entrant and have had no call or move since then. Not arenas with results."""
    statement = """
        SELECT id FROM matches
        WHERE ended_at IS NULL AND NOT (is_arena AND games_done > 0)
        AND (is_arena OR EXISTS (SELECT FROM entrants WHERE match_id = matches.id AND kind <> 'bot'))
        AND NOT EXISTS (SELECT FROM entrants WHERE match_id = matches.id AND asked_at >= %(since)s)
        AND NOT EXISTS (SELECT FROM games WHERE match_id = matches.id AND updated_at >= %(since)s)
    """
    return [match_id for (match_id,) in sql.run(statement, {"since": idle_since})]


def empty_matches(sql: Sql, ended_before: datetime, also_among: list[str]) -> list[str]:
    """Those in which no game was finished."""
    statement = "SELECT id FROM matches WHERE games_done = 0 AND (ended_at < %s OR id = ANY(%s))"
    return [match_id for (match_id,) in sql.run(statement, (ended_before, also_among))]


def delete_abandoned_games(sql: Sql, match_id: str) -> None:
    sql.run("DELETE FROM games WHERE match_id = %s AND status = 'abandoned'", (match_id,))


def delete_match(sql: Sql, match_id: str) -> None:
    sql.run("DELETE FROM matches WHERE id = %s AND games_done = 0", (match_id,))
