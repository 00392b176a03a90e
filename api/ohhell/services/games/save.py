"""Storing games. Every write goes through `save`, so none can miss a result or a wake-up."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from datetime import datetime

from ohhell.services.concurrency import yielding
from ohhell.services.context import AppContext
from ohhell.services.daily import recording as daily_recording
from ohhell.services.games import history, schedule
from ohhell.services.games.schedule import Lane
from ohhell.services.games.table import Table
from ohhell.services.matches import results as match_results
from ohhell.store import games, matches, queue, seatings, wakeups
from ohhell.store.database import Sql
from ohhell.store.games import Write
from ohhell.store.log import MoveMade


class WriteConflict(Exception):
    """Another write came first. It rolls back the whole of a `save`."""


def save(
    ctx: AppContext, tables: Sequence[Table], before_writing: Callable[[Sql], None] | None = None
) -> set[str]:
    """Store the tables and all that follows from them in one transaction, then wake whoever waits on them.

    Gives the ids of those that were stored; another write came first to the rest. If any table is new, it
    stores all or none. Several tables are of one match, or are a game and its rematch.
    """
    if not tables:
        return set()
    now, match_id = ctx.now(), tables[0].row.match_id
    writes = {table.row.id: _prepare(table, now) for table in tables}
    # Replaying a game is slow, so it is done before anything is locked.
    exact_bids = {
        table.row.id: history.exact_bids(table) for table in yielding(tables) if table.just_finished
    }
    is_one_statement = not (before_writing or match_id or exact_bids) and all(map(_has_only_moves, tables))
    try:
        with nullcontext(ctx.db) if is_one_statement else ctx.db.transaction() as sql:
            match_is_live = match_id is not None and matches.lock(sql, match_id)
            if before_writing:
                before_writing(sql)
            watched = _write(sql, tables, writes)
            saved = [table for table in tables if table.row.id in watched]
            if match_id:
                if match_is_live:  # its standings are final once it is stopped
                    match_results.record(sql, match_id, saved, exact_bids, now)
                to_wake = _queue_match(sql, match_id, saved, now)
            else:
                for table in saved:
                    _record(sql, table, exact_bids.get(table.row.id), now)
                to_wake = [str(write.lane) for write in writes.values() if write.due_at == now]
    except WriteConflict:
        return set()
    wakeups.notify(ctx.db, [*to_wake, *(game_id for game_id in watched if watched[game_id])])
    return set(watched)


def _prepare(table: Table, now: datetime) -> Write:
    """Bring the table's row up to date."""
    row, turn = table.row, table.turn
    row.log, row.scores = table.log.data, table.game.scores
    row.deadline = schedule.deadline(table, now)
    if table.steps:
        row.updated_at = now
    if table.has_ended:
        row.ended_at, row.queued_by = row.ended_at or now, None
    turn_of = None if turn is None else table.player_id(turn)
    lane = schedule.lane(table)
    due_at = schedule.due_at(table, now) if lane else None
    return Write(
        row, table.stored_version, table.version, table.status.value, turn_of, lane and lane.value, due_at
    )


def _has_only_moves(table: Table) -> bool:
    return not table.is_new and all(isinstance(step.entry, MoveMade) for step in table.steps)


def _write(sql: Sql, tables: Sequence[Table], writes: dict[str, Write]) -> dict[str, bool]:
    """By the id of each game that was written, whether anyone has waited on it."""
    changed = [writes[table.row.id] for table in tables if not table.is_new]
    new = [writes[table.row.id] for table in tables if table.is_new]
    watched = games.update(sql, changed)
    if new:
        if len(watched) < len(changed):
            raise WriteConflict
        games.insert(sql, new)
    return watched | {write.row.id: False for write in new}


def _record(sql: Sql, table: Table, exact_bids: list[int] | None, now: datetime) -> None:
    """Who sits at a game outside a match, and their results if this write holds its last move."""
    row, game = table.row, table.game
    if exact_bids is None and _has_only_moves(table):
        return
    players = {seat: player_id for seat in range(len(table.seats)) if (player_id := table.player_id(seat))}
    if not table.is_new:
        games.update_links(sql, row)
    if not _has_only_moves(table):
        seatings.set_seated(sql, row.id, list(players.values()))
    if exact_bids is None:
        return
    results = [
        seatings.PlayerResult(player_id, seat in game.winners, exact_bids[seat])
        for seat, player_id in players.items()
    ]
    seatings.record_results(sql, row.id, game.hand.number, results)
    daily_recording.record(sql, table, now)


def _queue_match(sql: Sql, match_id: str, saved: Sequence[Table], now: datetime) -> list[str]:
    """Make the match due when the worker next has to act in these games. Gives the keys to wake."""
    to_wake = [match_id] if any(table.steps or table.is_new for table in saved) else []
    if due_at := min(filter(None, (schedule.due_at(table, now) for table in saved)), default=None):
        queue.schedule_match(sql, match_id, due_at)
    return [*to_wake, Lane.BACKGROUND] if due_at == now else to_wake
