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

GAME_IS_DUE = "lane = %(lane)s AND due_at <= %(now)s"
MATCH_IS_DUE = "ended_at IS NULL AND due_at <= %(now)s AND (leased_until IS NULL OR leased_until <= %(now)s)"
_IS_ACCOUNTS = "coalesce(queued_by, '') = %(account)s"


class Claim(NamedTuple):
    id: str
    due_at: datetime  # as it was before the claim


class LiveMatch(NamedTuple):
    id: str
    status: str
    is_arena: bool
    games_done: int
    games_total: int
    created_at: datetime
    caller: str | None  # an app's name, or the hash of an address


def claim_game(sql: Sql, lane: str, account: str, now: datetime) -> str | None:
    """The account's game that has waited longest. Callers without limits share the account ''."""
    statement = f"""
        UPDATE games SET due_at = {_LEASE_ENDS}, attempts = attempts + 1
        WHERE id = (
            SELECT id FROM games WHERE {GAME_IS_DUE} AND {_IS_ACCOUNTS}
            ORDER BY due_at LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED
        )
        RETURNING id
    """
    rows = sql.run(statement, {"lane": lane, "account": account, "now": now})
    return next((game_id for (game_id,) in rows), None)


def claim_match(sql: Sql, account: str, now: datetime) -> Claim | None:
    """As `claim_game`. A match's lease has a column, since entrants bring `due_at` forward."""
    statement = f"""
        WITH next AS (
            SELECT id, due_at FROM matches WHERE {MATCH_IS_DUE} AND {_IS_ACCOUNTS}
            ORDER BY due_at LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED
        )
        UPDATE matches SET leased_until = {_LEASE_ENDS}, due_at = {_LEASE_ENDS}, attempts = attempts + 1
        FROM next WHERE matches.id = next.id
        RETURNING next.id, next.due_at
    """
    return next((Claim(*row) for row in sql.run(statement, {"account": account, "now": now})), None)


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


def live_matches(sql: Sql) -> list[LiveMatch]:
    statement = """
        SELECT id, status, is_arena, games_done, games_total, created_at,
               coalesce((SELECT name FROM apps WHERE id = split_part(queued_by, ':', 2)), queued_by)
        FROM matches WHERE ended_at IS NULL ORDER BY queued_by, created_at
    """
    return [LiveMatch(*row) for row in sql.run(statement)]


def lock_account(sql: Sql, account: str) -> None:
    sql.run("SELECT true FROM pg_advisory_xact_lock(hashtextextended(%s, 0))", (account,))


def count_games(sql: Sql, account: str, lanes: Sequence[str]) -> int:
    """An app's count includes its players', whose ids begin with its own."""
    statement = """
        SELECT count(*) FROM games WHERE lane = ANY(%s) AND due_at IS NOT NULL AND starts_with(queued_by, %s)
    """
    return int(sql.run(statement, (list(map(str, lanes)), account))[0][0])


def count_due_games(sql: Sql, account: str, lane: str, now: datetime) -> int:
    statement = f"SELECT count(*) FROM games WHERE {GAME_IS_DUE} AND starts_with(queued_by, %(account)s)"
    return int(sql.run(statement, {"lane": lane, "account": account, "now": now})[0][0])


def count_matches(sql: Sql, account: str, idle_since: datetime) -> int:
    """Not idle ones: a match held up by an open place or a player with no clock, or an empty arena."""
    statement = """
        SELECT count(*) FROM matches WHERE ended_at IS NULL AND starts_with(queued_by, %s) AND (
            SELECT max(asked_at) > %s
                OR NOT bool_or(kind = 'open' OR (turn_seconds IS NULL AND players.id IS NOT NULL))
                    AND NOT (is_arena AND matches.games_done = games_opened)
            FROM entrants LEFT JOIN players ON players.id = player_id WHERE match_id = matches.id
        )
    """
    return int(sql.run(statement, (account, idle_since))[0][0])
