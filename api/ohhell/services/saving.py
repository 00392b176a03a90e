"""Storing a table, with the books that follow from it in the same transaction, and then telling waiters."""

from collections.abc import Sequence
from datetime import datetime

from ohhell.services import history, ranking, schedule
from ohhell.services.house import House
from ohhell.services.table import Status, Table
from ohhell.store import games, leaderboard, seatings, wakeups
from ohhell.store.database import Sql
from ohhell.store.games import Write
from ohhell.store.log import MoveMade


def prepare(table: Table, now: datetime) -> Write:
    """Bring the table's row up to date."""
    row, turn = table.row, table.turn
    row.log, row.scores = table.log.data, table.game.scores
    row.deadline = schedule.deadline(table, now)
    if table.steps:
        row.updated_at = now
    if table.has_ended:
        row.ended_at = row.ended_at or now
    turn_of = None if turn is None else table.player_id(turn)
    lane, due_at = schedule.next_job(table, now)
    return Write(
        row, table.stored_version, table.version, table.status.value, turn_of, lane and lane.value, due_at
    )


def insert(sql: Sql, table: Table, now: datetime, queued_by: str | None = None) -> Write:
    """Within a transaction; `announce` it afterwards."""
    write = prepare(table, now)
    games.insert(sql, [write], None if table.has_ended else queued_by)
    _note_who_sits(sql, table)
    _note_results(sql, table, now)
    return write


def save(house: House, table: Table) -> bool:
    """False if another write came first."""
    now = house.now()
    write = prepare(table, now)
    if not table.has_ended and _only_moved(table):
        saved = games.update(house.db, write)
    else:
        with house.db.transaction() as sql:
            saved = update(sql, table, write, now)
    if saved:
        announce(house, [write], saved)
    return bool(saved)


def update(sql: Sql, table: Table, write: Write, now: datetime) -> dict[str, bool]:
    """Within a transaction; `announce` it afterwards. Gives what `games.update` does."""
    saved = games.update(sql, write)
    if saved:
        games.update_links(sql, table.row)
        if not _only_moved(table):
            _note_who_sits(sql, table)
        _note_results(sql, table, now)
    return saved


def announce(
    house: House, writes: Sequence[Write], watched: dict[str, bool], also: Sequence[str] = ()
) -> None:
    """Wake those who wait on these games, and the worker's lane where there is work for it at once."""
    keys = [*also]
    for write in writes:
        if watched.get(write.row.id):
            keys.append(write.row.id)
        if write.lane and not write.row.deadline:
            keys.append(write.lane)
    wakeups.notify(house.db, keys)


def _only_moved(table: Table) -> bool:
    return all(isinstance(step.entry, MoveMade) for step in table.steps)


def _note_who_sits(sql: Sql, table: Table) -> None:
    seated = [table.player_id(seat) for seat in range(len(table.seats))]
    seatings.set_seated(sql, table.row.id, [player_id for player_id in seated if player_id])


def _note_results(sql: Sql, table: Table, now: datetime) -> None:
    """Once, in the write that holds the game's last move."""
    if table.status is not Status.FINISHED or not any(
        isinstance(step.entry, MoveMade) for step in table.steps
    ):
        return
    row, game = table.row, table.game
    results = {
        seat: seatings.Result(player_id, seat in game.winners, exact_bids)
        for seat, exact_bids in enumerate(history.exact_bids(table))
        if (player_id := table.player_id(seat))
    }
    seatings.record_results(sql, row.id, game.hand.number, list(results.values()))
    if row.daily and ranking.is_ranked(row, now):
        for seat, (player_id, _, exact_bids) in results.items():
            score = game.scores[seat]
            leaderboard.insert(sql, player_id, row.daily, score=score, exact_bids=exact_bids, finished_at=now)
