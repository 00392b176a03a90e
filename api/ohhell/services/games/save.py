"""Storing games. Every write goes through `save`, so none can miss a result, a notice or a wake-up."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from datetime import datetime

from ohhell.services.context import AppContext
from ohhell.services.daily import recording as daily_recording
from ohhell.services.games import schedule
from ohhell.services.games.player_stats import player_results
from ohhell.services.games.table import Table
from ohhell.services.identity import NewPlayer, unknown_token
from ohhell.services.matches import results as match_results
from ohhell.services.notices import notices_of
from ohhell.store import games, player_games, players, wakeups
from ohhell.store.database import Sql
from ohhell.store.games import Write
from ohhell.store.log import MoveMade


class WriteConflict(Exception):
    """Another write came first. It rolls back the whole of a `save`."""


def save(
    ctx: AppContext,
    tables: Sequence[Table],
    *,
    new_players: Sequence[NewPlayer] = (),
    requested_by: str | None = None,
    before_writing: Callable[[Sql], None] | None = None,
) -> set[str]:
    """Store the tables and all that follows from them in one transaction, then wake whoever waits on them.

    Gives the ids of those that were stored; another write came first to the rest. If any table is new, it
    stores all or none. Several tables are of one match, or are a game and its rematch. `requested_by`
    is the player who will see these changes in a response, and so needs no notice of them.
    """
    if not tables:
        return set()
    now, match_id = ctx.now(), tables[0].row.match_id
    writes = {table.row.id: _prepare(table, requested_by, now) for table in tables}
    finished = [table for table in tables if table.just_finished]
    scored = match_results.score(finished) if match_id else {}
    is_one_statement = not (match_id or finished) and all(map(_has_only_moves, tables))
    try:
        with (
            match_results.one_writer(match_id) if match_id else nullcontext(),
            nullcontext(ctx.db) if is_one_statement else ctx.db.transaction() as sql,
        ):
            match = match_results.lock(sql, match_id, tables) if match_id else None
            for new in new_players:
                new.store(sql)
            if not match_id and not is_one_statement:
                _lock_players(sql, tables)
            if before_writing:
                before_writing(sql)
            written = _write(sql, tables, writes)
            saved = [table for table in tables if table.row.id in written]
            if match:
                to_wake = match_results.store_results(sql, match, saved, scored, now)
            else:
                for table in saved:
                    _record(sql, table, now)
                to_wake = [str(write.lane) for write in writes.values() if write.due_at == now]
    except WriteConflict:
        return set()
    wakeups.notify(ctx.db, [*to_wake, *filter(None, written.values())])
    return set(written)


def _prepare(table: Table, requested_by: str | None, now: datetime) -> Write:
    """Bring the table's row up to date."""
    row, turn = table.row, table.turn
    row.log, row.scores = table.log.data, table.game.scores
    row.deadline = schedule.deadline(table, now)
    row.turn_began_at = now if table.turn_is_new else row.turn_began_at or row.updated_at
    if table.steps:
        row.updated_at = now
    if table.has_ended:
        row.ended_at, row.queued_by = row.ended_at or now, None
    turn_of = None if turn is None or table.seats[turn].autoplay else table.player_id(turn)
    lane = schedule.lane(table)
    due_at = schedule.due_at(table, now) if lane else None
    return Write(
        row,
        table.stored_version,
        table.version,
        table.status.value,
        turn_of,
        lane and lane.value,
        due_at,
        notices_of(table, requested_by, now),
    )


def _has_only_moves(table: Table) -> bool:
    return not table.is_new and all(isinstance(step.entry, MoveMade) for step in table.steps)


def _lock_players(sql: Sql, tables: Sequence[Table]) -> None:
    """A player who is being deleted takes no seat, and takes none back: nobody could move for it."""
    staying = players.lock(sql, {player_id for table in tables for player_id in table.players.values()})
    for table in tables:
        for number, player_id in table.players.items():
            seat = table.seats[number]
            is_claimed = table.is_new or (seat.is_active and seat != table.stored_seats[number])
            if is_claimed and player_id not in staying:
                raise unknown_token()


def _write(sql: Sql, tables: Sequence[Table], writes: dict[str, Write]) -> dict[str, str | None]:
    """By the id of each game that was written, the keys to wake."""
    changed = [writes[table.row.id] for table in tables if not table.is_new]
    new = [writes[table.row.id] for table in tables if table.is_new]
    written = games.update(sql, changed)
    if new:
        if len(written) < len(changed):
            raise WriteConflict
        written |= games.insert(sql, new)
    return written


def _record(sql: Sql, table: Table, now: datetime) -> None:
    """Who sits at a game outside a match, and their results if this write holds its last move."""
    row = table.row
    if _has_only_moves(table) and not table.just_finished:
        return
    if not table.is_new:
        games.update_rare_columns(sql, row)
    player_games.set_seated(
        sql, row.id, list(table.players.values()), row.updated_at if table.has_ended else None
    )
    if table.just_finished:
        player_games.record_results(sql, row.id, player_results(table))
        daily_recording.record(sql, table, now)
