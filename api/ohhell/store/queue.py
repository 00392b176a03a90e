"""The queue of games and matches in which the server is to move.

A claim is a lease: it pushes the due time forward and commits, so a worker that dies loses nothing. Each
claim that isn't followed by a write doubles the lease, which backs off from a game that raises an error.
"""

from collections.abc import Sequence
from datetime import datetime

from ohhell.store.database import Sql

LEASE_SECONDS = 5
_LEASE_ENDS = f"%(now)s + interval '{LEASE_SECONDS} seconds' * 2 ^ least(attempts, 6)"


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


def claim_match(sql: Sql, now: datetime) -> str | None:
    """The match that has waited longest. Its lease has a column, since entrants bring `due_at` forward."""
    statement = f"""
        UPDATE matches SET leased_until = {_LEASE_ENDS}, attempts = attempts + 1
        WHERE id = (
            SELECT id FROM matches
            WHERE ended_at IS NULL AND due_at <= %(now)s AND (leased_until IS NULL OR leased_until <= %(now)s)
            ORDER BY due_at LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED
        )
        RETURNING id
    """
    return next((match_id for (match_id,) in sql.run(statement, {"now": now})), None)


def release_match(sql: Sql, match_id: str, due_at: datetime) -> None:
    sql.run(
        "UPDATE matches SET due_at = %s, leased_until = NULL, attempts = 0 WHERE id = %s", (due_at, match_id)
    )


def count_games(sql: Sql, caller: str, lanes: Sequence[str]) -> int:
    statement = "SELECT count(*) FROM games WHERE lane = ANY(%s) AND due_at IS NOT NULL AND queued_by = %s"
    return int(sql.run(statement, (list(map(str, lanes)), caller))[0][0])


def count_matches(sql: Sql, caller: str, idle_since: datetime) -> int:
    """Not those that are idle, held up by an open place or by a player with no clock."""
    statement = """
        SELECT count(*) FROM matches WHERE ended_at IS NULL AND queued_by = %s AND (
            SELECT max(asked_at) > %s
                OR NOT bool_or(kind = 'open' OR (turn_seconds IS NULL AND players.id IS NOT NULL))
            FROM entrants LEFT JOIN players ON players.id = player_id WHERE match_id = matches.id
        )
    """
    return int(sql.run(statement, (caller, idle_since))[0][0])
