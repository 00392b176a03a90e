"""The queue of games and matches in which the server is to move.

A claim is a lease: it pushes the due time forward and commits, so a worker that dies loses nothing. Each
claim that isn't followed by a write doubles the lease, which backs off from a game that raises an error.
"""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from ohhell.store.database import Sql

LEASE_SECONDS = 5
_LEASE_ENDS = f"%(now)s + interval '{LEASE_SECONDS} seconds' * 2 ^ least(attempts, 6)"


class Claim(NamedTuple):
    id: str
    due_at: datetime  # as it was before the claim


def claim_game(sql: Sql, lane: str, now: datetime) -> str | None:
    statement = f"""
        UPDATE games SET due_at = {_LEASE_ENDS}, attempts = attempts + 1
        WHERE id = (
            SELECT id FROM games WHERE lane = %(lane)s AND due_at <= %(now)s
            ORDER BY due_at LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED
        )
        RETURNING id
    """
    return next((game_id for (game_id,) in sql.run(statement, {"lane": lane, "now": now})), None)


def claim_match(sql: Sql, now: datetime) -> Claim | None:
    """The match that has waited longest. Its lease has a column, since entrants bring `due_at` forward."""
    statement = f"""
        WITH next AS (
            SELECT id, due_at FROM matches
            WHERE ended_at IS NULL AND due_at <= %(now)s AND (leased_until IS NULL OR leased_until <= %(now)s)
            ORDER BY due_at LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED
        )
        UPDATE matches SET leased_until = {_LEASE_ENDS}, due_at = {_LEASE_ENDS}, attempts = attempts + 1
        FROM next WHERE matches.id = next.id
        RETURNING next.id, next.due_at
    """
    return next((Claim(*row) for row in sql.run(statement, {"now": now})), None)


def schedule_match(sql: Sql, match_id: str, due_at: datetime) -> None:
    """Bring the match's due time forward, even while a worker holds it."""
    statement = "UPDATE matches SET due_at = %(due)s WHERE id = %(id)s AND due_at > %(due)s"
    sql.run(statement, {"id": match_id, "due": due_at})


def release_match(sql: Sql, match_id: str, due_at: datetime) -> None:
    """A due time before the lease's end was set while the worker held the match, so it is kept if sooner."""
    statement = """
        UPDATE matches SET leased_until = NULL, attempts = 0,
            due_at = CASE WHEN due_at < leased_until THEN least(due_at, %(due)s) ELSE %(due)s END
        WHERE id = %(id)s
    """
    sql.run(statement, {"id": match_id, "due": due_at})


def lock_account(sql: Sql, account: str) -> None:
    sql.run("SELECT true FROM pg_advisory_xact_lock(hashtextextended(%s, 0))", (account,))


def count_games(sql: Sql, account: str, lanes: Sequence[str]) -> int:
    """An app's count includes its players', whose keys begin with its own."""
    statement = """
        SELECT count(*) FROM games WHERE lane = ANY(%s) AND due_at IS NOT NULL AND starts_with(queued_by, %s)
    """
    return int(sql.run(statement, (list(map(str, lanes)), account))[0][0])


def count_matches(sql: Sql, account: str, idle_since: datetime) -> int:
    """Not those that are idle, held up by an open place or by a player with no clock."""
    statement = """
        SELECT count(*) FROM matches WHERE ended_at IS NULL AND starts_with(queued_by, %s) AND (
            SELECT max(asked_at) > %s
                OR NOT bool_or(kind = 'open' OR (turn_seconds IS NULL AND players.id IS NOT NULL))
            FROM entrants LEFT JOIN players ON players.id = player_id WHERE match_id = matches.id
        )
    """
    return int(sql.run(statement, (account, idle_since))[0][0])
