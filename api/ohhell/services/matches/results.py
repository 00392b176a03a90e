"""Adding a match's saved games to its results."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime

from ohhell.game.seats import By
from ohhell.services.games.table import Table
from ohhell.store import match_results, matches
from ohhell.store.database import Sql
from ohhell.store.log import MoveMade
from ohhell.store.match_results import MatchResult


def record(
    sql: Sql, match_id: str, saved: Sequence[Table], exact_bids: Mapping[str, list[int]], now: datetime
) -> None:
    """With the match locked. `exact_bids` has an entry, by game id, for each game that has just finished."""
    timeouts = Counter(
        table.entrant_at(step.entry.seat)
        for table in saved
        for step in table.steps
        if isinstance(step.entry, MoveMade) and step.entry.by is By.CLOCK
    )
    for place, count in timeouts.items():
        matches.count_timeouts(sql, match_id, place, count)
    if finished := [table for table in saved if table.row.id in exact_bids]:
        results = [result for table in finished for result in _results(table, exact_bids[table.row.id])]
        match_results.insert(sql, match_id, results)
        matches.count_done(sql, match_id, len(finished), now)


def _results(table: Table, exact_bids: list[int]) -> Iterator[MatchResult]:
    row, winners = table.row, table.game.winners
    for seat, score in enumerate(table.game.scores):
        yield MatchResult(
            match_id=str(row.match_id),
            board=row.board or 0,
            rotation=row.rotation or 0,
            place=table.entrant_at(seat),
            score=score,
            exact_bids=exact_bids[seat],
            timeouts=table.log.count_moves(seat, By.CLOCK),
            winners=len(winners) if seat in winners else 0,
        )
