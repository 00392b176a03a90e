"""How much work one caller may leave for the workers."""

from datetime import datetime, timedelta

from ohhell.services.errors import Refused
from ohhell.services.games.schedule import Lane
from ohhell.store import queue
from ohhell.store.database import Sql

MAX_UNATTENDED = 10
MAX_SLOW_GAMES = 30
IDLE = timedelta(minutes=10)  # so that matches whose tokens are lost don't count for ever


def lock(sql: Sql, caller: str | None) -> None:
    """Until the transaction ends, so that requests which race are counted one after another."""
    if caller is not None:
        queue.lock_caller(sql, caller)


def check_unattended(sql: Sql, caller: str | None, now: datetime) -> None:
    """Before a match, or a game of bots alone."""
    if caller is None:
        return
    matches = queue.count_matches(sql, caller, now - IDLE)
    if matches + queue.count_games(sql, caller, [Lane.BACKGROUND]) >= MAX_UNATTENDED:
        raise _refusal(f"{MAX_UNATTENDED} active matches and games of bots alone")


def check_slow_games(sql: Sql, caller: str | None) -> None:
    """Before any game, since any can be left to the bots."""
    if (
        caller is not None
        and queue.count_games(sql, caller, [Lane.EXPERT, Lane.BACKGROUND]) >= MAX_SLOW_GAMES
    ):
        raise _refusal(f"{MAX_SLOW_GAMES} games waiting for an expert or left to the bots")


def _refusal(limit: str) -> Refused:
    return Refused(
        "rate_limited", f"The limit is {limit} from one address. Let one end first.", retry_after=30
    )
