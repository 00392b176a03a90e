"""Whose job the workers do next: start-time fair queuing, by the CPU time that each account's jobs take.

Each account has a virtual time, which each of its jobs advances by the CPU time that it took. The account
with the earliest time goes next. No account's time counts as earlier than that of the lane's last job, so an
idle account saves nothing up. A job of an app's player also advances the app's time, by 1/`scale` as much.
"""

from datetime import datetime, timedelta
from typing import NamedTuple

from ohhell.store.database import Sql
from ohhell.store.queue import GAME_IS_DUE, MATCH_IS_DUE

FORGET_AFTER = timedelta(minutes=10)

# From 'app:<id>:<player>', which is how services/limits/callers.py names an app's player.
_APP_ID = "split_part({account}, ':', 2)"

_DUE_ACCOUNTS = f"""
    SELECT account, is_match, (
        SELECT coalesce(max(finish), 0) FROM worker_time WHERE lane = %(lane)s
        AND account IN ('*', due.account, 'app:' || {_APP_ID.format(account="due.account")} || ':')
    ) AS start
    FROM (
        SELECT coalesce(queued_by, '') AS account, false AS is_match, min(due_at) AS due_at
        FROM games WHERE {GAME_IS_DUE} GROUP BY queued_by
        UNION ALL
        SELECT coalesce(queued_by, ''), true, min(due_at)
        FROM matches WHERE %(with_matches)s AND {MATCH_IS_DUE} GROUP BY queued_by
    ) AS due
    ORDER BY start, due_at LIMIT 8
"""

# An app's own jobs, which are no player's, are charged once, at the app's rate.
_CHARGE = f"""
    INSERT INTO worker_time (lane, account, finish, charged_at)
    SELECT %(lane)s, account, %(start)s + min(seconds), %(now)s FROM (
        VALUES ('*', 0), (%(account)s::text, %(seconds)s::float8)
        UNION ALL
        SELECT 'app:' || id || ':', %(seconds)s / scale FROM apps
        WHERE id = {_APP_ID.format(account="%(account)s")}
    ) AS charges (account, seconds)
    GROUP BY account ORDER BY account
    ON CONFLICT (lane, account) DO UPDATE SET charged_at = excluded.charged_at,
        finish = greatest(worker_time.finish, %(start)s) + (excluded.finish - %(start)s)
"""


class DueAccount(NamedTuple):
    account: str
    is_match: bool
    start: float


def due_accounts(sql: Sql, lane: str, now: datetime, with_matches: bool) -> list[DueAccount]:
    """The first few accounts with a job that is due, in the order in which to serve them."""
    params = {"lane": lane, "now": now, "with_matches": with_matches}
    return [DueAccount(*row) for row in sql.run(_DUE_ACCOUNTS, params)]


def charge(sql: Sql, lane: str, due: DueAccount, seconds: float, now: datetime) -> None:
    params = {"lane": lane, "account": due.account, "start": due.start, "seconds": seconds, "now": now}
    sql.run(_CHARGE, params)


def forget_idle(sql: Sql, now: datetime) -> None:
    statement = """
        DELETE FROM worker_time WHERE (lane, account) IN (
            SELECT lane, account FROM worker_time WHERE charged_at < %s FOR UPDATE SKIP LOCKED
        )
    """
    sql.run(statement, (now - FORGET_AFTER,))
