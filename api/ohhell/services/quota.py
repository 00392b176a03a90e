"""How much work one caller may leave for the workers."""

from datetime import datetime, timedelta

from ohhell.services.callers import Account, Caller
from ohhell.services.errors import Refused
from ohhell.services.games.schedule import Lane
from ohhell.store import queue
from ohhell.store.database import Sql

MAX_UNATTENDED = 10
MAX_SLOW_GAMES = 30
MAX_OVERDUE = 300  # choosing a lane's next job reads every game that is due
IDLE = timedelta(minutes=10)  # so that matches whose tokens are lost don't count for ever


def lock(sql: Sql, caller: Caller) -> None:
    """Until the transaction ends, so that requests which race are counted one after another."""
    if caller.accounts:
        queue.lock_account(sql, caller.accounts[-1].id)


def check_unattended(sql: Sql, caller: Caller, now: datetime) -> None:
    """Before a match, or a game of bots alone."""
    for account in caller.accounts:
        matches = queue.count_matches(sql, account.id, now - IDLE)
        games = queue.count_games(sql, account.id, [Lane.BACKGROUND])
        _check(account, matches + games, MAX_UNATTENDED, "active matches and games of bots alone")


def check_games(sql: Sql, caller: Caller, now: datetime) -> None:
    """Before any game, since any can be left to the bots or to its clock."""
    for account in caller.accounts:
        games = queue.count_games(sql, account.id, [Lane.EXPERT, Lane.BACKGROUND])
        _check(account, games, MAX_SLOW_GAMES, "games waiting for an expert or left to the bots")
        overdue = queue.count_due_games(sql, account.id, Lane.QUICK.value, now)
        _check(account, overdue, MAX_OVERDUE, "games with an overdue clock")


def _check(account: Account, count: int, for_an_address: int, what: str) -> None:
    if count >= (limit := account.limit(for_an_address)):
        detail = f"The limit is {limit} {what} from {account.label}. Let one end first."
        raise Refused("rate_limited", detail, retry_after=30)
