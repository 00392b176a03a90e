"""Storing a batch of a match's tables, with the results of those that have finished."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import datetime

from ohhell.game.seats import By
from ohhell.services import history
from ohhell.services.house import House
from ohhell.services.saving import announce, prepare
from ohhell.services.table import Status, Table
from ohhell.services.thinking import breathing
from ohhell.store import games, match_results, matches
from ohhell.store.database import Sql
from ohhell.store.log import MoveMade
from ohhell.store.match_results import Result
from ohhell.store.matches import Match


def save(house: House, tables: Sequence[Table]) -> set[str]:
    """Gives the ids of those that were saved; another write came first to the rest."""
    if not tables:
        return set()
    match_id, now = str(tables[0].row.match_id), house.now()
    writes = [prepare(table, now) for table in tables]
    results = _results(tables)
    with house.db.transaction() as sql:
        matches.lock(sql, match_id)
        watched = games.update_all(sql, writes)
        _keep_books(sql, match_id, [table for table in tables if table.row.id in watched], results, now)
    if any(table.steps for table in tables):
        announce(house, writes, watched, also=[match_id])
    return set(watched)


def insert(house: House, match: Match, tables: Sequence[Table]) -> bool:
    """Store the games that `next_tables` gave. False if someone else opened them first."""
    now = house.now()
    writes = [prepare(table, now) for table in tables]
    results = _results(tables)
    with house.db.transaction() as sql:
        if not matches.count_opened(sql, match, len(tables)):
            return False
        games.insert(sql, writes)
        _keep_books(sql, match.id, tables, results, now)
    announce(house, [], {}, also=[match.id])
    return True


def _keep_books(
    sql: Sql, match_id: str, saved: Sequence[Table], results: dict[str, list[Result]], now: datetime
) -> None:
    timeouts = Counter(
        table.entrant_at(step.entry.seat)
        for table in saved
        for step in table.steps
        if isinstance(step.entry, MoveMade) and step.entry.by is By.CLOCK
    )
    for place, count in timeouts.items():
        matches.count_timeouts(sql, match_id, place, count)
    if finished := [results[table.row.id] for table in saved if table.row.id in results]:
        match_results.insert(sql, match_id, [result for of_game in finished for result in of_game])
        matches.count_done(sql, match_id, len(finished), now)


def _results(tables: Sequence[Table]) -> dict[str, list[Result]]:
    """By game. Worked out before the match is locked."""
    finished = (table for table in tables if table.status is Status.FINISHED and table.steps)
    return {table.row.id: list(_results_of(table)) for table in breathing(finished)}


def _results_of(table: Table) -> Iterator[Result]:
    row, winners = table.row, table.game.winners
    for seat, exact_bids in enumerate(history.exact_bids(table)):
        yield Result(
            match_id=str(row.match_id),
            board=row.board or 0,
            rotation=row.rotation or 0,
            place=table.entrant_at(seat),
            score=table.game.scores[seat],
            exact_bids=exact_bids,
            timeouts=table.log.count_moves(seat, By.CLOCK),
            winners=len(winners) if seat in winners else 0,
        )
