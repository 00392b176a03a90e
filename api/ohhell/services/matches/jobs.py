"""The worker's job for a match: built-in bots, clocks, and entrants who have gone."""

from collections.abc import Callable
from datetime import datetime, timedelta

from ohhell.game.seats import Level
from ohhell.services.context import AppContext
from ohhell.services.games.bots import any_bot, play_bots
from ohhell.services.games.save import save
from ohhell.services.games.table import Table
from ohhell.services.matches.boards import next_tables, store_opened, table_of
from ohhell.store import match_games, matches, queue
from ohhell.store.matches import Match, MatchStatus

SLICE_SECONDS = 0.5  # then the match goes to the back of the queue
MIN_FORFEIT_AFTER = timedelta(minutes=1)
OUTAGE = timedelta(seconds=30)  # a match this overdue means that the server was down, so nobody forfeits


def work_on_match(ctx: AppContext, claim: queue.Claim, pause: Callable[[], None]) -> None:
    match_id = claim.id
    if ctx.now() - claim.due_at > OUTAGE:
        matches.excuse_absences(ctx.db, match_id, ctx.now())
    match = matches.find(ctx.db, match_id)
    if match is None:
        return
    did_work = match.status is MatchStatus.RUNNING and _play(ctx, match, pause)
    now = ctx.now()
    queue.release_match(ctx.db, match_id, now if did_work else now + _idle_delay(match, now))


def _play(ctx: AppContext, match: Match, pause: Callable[[], None]) -> bool:
    now = ctx.now()
    absent = _absent(match, now)

    def level_on_turn(table: Table) -> Level | None:
        turn, deadline = table.turn, table.row.deadline
        if turn is None:
            return None
        is_late = deadline is not None and deadline <= now and not table.steps
        return Level.RANDOM if is_late or table.player_id(turn) in absent else any_bot(table)

    tables = [table_of(match, row) for row in match_games.servers_turns(ctx.db, match.id, absent, now)]
    fresh = next_tables(match, now)
    play_bots([*tables, *fresh], level_on_turn, seconds=SLICE_SECONDS, pause=pause)
    save(ctx, [table for table in tables if table.steps])
    if fresh:
        store_opened(ctx, match, fresh, bot_seconds=0)
    return bool(tables or fresh)


def _absent(match: Match, now: datetime) -> list[str]:
    """Entrants who forfeit: they were forgotten, or there is a clock and they have stopped asking."""
    forfeit_after = (
        max(MIN_FORFEIT_AFTER, timedelta(seconds=3 * match.turn_seconds))
        if match.turn_seconds
        else timedelta.max
    )
    return [
        entrant.player_id
        for entrant in match.entrants
        if entrant.player_id and (entrant.player_name is None or now - entrant.asked_at > forfeit_after)
    ]


def _idle_delay(match: Match, now: datetime) -> timedelta:
    """How long until the next check: short while entrants are busy, and growing once they stop."""
    idle = now - max(entrant.asked_at for entrant in match.entrants)
    return min(max(idle / 10, timedelta(seconds=0.25)), timedelta(minutes=5))
