"""What follows from saving the games of a match or an arena. `save` calls these in its transaction."""

import threading
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import datetime
from weakref import WeakValueDictionary

from ohhell.game.match.standings import SeatResult, seat_results
from ohhell.game.seats import By
from ohhell.services.arenas import results as arena_results
from ohhell.services.concurrency import yielding
from ohhell.services.errors import Refused
from ohhell.services.games import history, schedule
from ohhell.services.games.schedule import Lane
from ohhell.services.games.table import Table
from ohhell.store import arenas, entrants, match_results, matches, queue, unreported_games
from ohhell.store.database import Sql
from ohhell.store.log import MoveMade
from ohhell.store.match_results import MatchResult
from ohhell.store.matches import Match

WRITER_WAIT_SECONDS = 20

_writers: WeakValueDictionary[str, threading.Semaphore] = WeakValueDictionary()


class MatchOver(Refused):
    """A move came after the match was stopped, and so perhaps after its seed was seen."""

    def __init__(self, noun: str) -> None:
        super().__init__("game_over", f"This game's {noun} is over.")


def wakeup_key(match_id: str, place: int) -> str:
    """An entrant waits on a key of its own, so that a move wakes no one but the next to move."""
    return f"{match_id}:{place}"


def score(finished: Sequence[Table]) -> dict[str, list[SeatResult]]:
    """By game id. Replaying games is slow, so it is done before their match is locked."""
    return {
        table.row.id: seat_results([hand for hand, _ in history.hands(table)]) for table in yielding(finished)
    }


@contextmanager
def one_writer(match_id: str) -> Iterator[None]:
    """A process's writers of one match queue here. Waiting for its row's lock, they would use up the pool."""
    semaphore = _writers.setdefault(match_id, threading.Semaphore())
    if not semaphore.acquire(timeout=WRITER_WAIT_SECONDS):
        raise Refused("unavailable", "Too many entrants are moving at once. Send the same request again.")
    try:
        yield
    finally:
        semaphore.release()


def lock(sql: Sql, match_id: str, tables: Sequence[Table]) -> Match:
    """Refuses what may no longer be saved: after the end, all but `lifecycle.end`'s own changes."""
    match, movers = matches.lock(sql, match_id), _moves_by(tables, By.PLAYER)
    if match is None:
        raise MatchOver("match")
    if match.ended_at:
        are_ended = all(table.has_ended if match.is_arena else table.is_abandoned for table in tables)
        if movers or not are_ended:
            raise MatchOver(match.noun)
    if match.is_arena and movers and arenas.has_removed(sql, match_id, movers):
        raise Refused("not_seated", "The creator has removed you from this arena.")
    return match


def store_results(
    sql: Sql, match: Match, saved: Sequence[Table], scored: Mapping[str, list[SeatResult]], now: datetime
) -> list[str]:
    """With the match locked, and what `score` gave. Gives the keys to wake."""
    finished = [table for table in saved if table.row.id in scored]
    counts: dict[int, Counter[str]] = defaultdict(Counter)
    if not match.ended_at:  # closing an arena has `random` move for entrants who were not late
        for place, timeouts in _moves_by(saved, By.CLOCK).items():
            counts[place]["timeouts"] = timeouts
    if match.is_arena:
        arena_results.add_hands(sql, match.id, saved, counts)
    elif finished:
        match_results.insert(
            sql, match.id, [each for t in finished for each in _results(t, scored[t.row.id])]
        )
    entrants.add_counts(sql, match.id, counts)

    # An entrant that makes a new move has received its last answer, so those finished games need no repeat.
    unreported_games.delete_sent(sql, match.id, _moves_by(saved, By.PLAYER))
    to_report = [(table.row.id, place) for table in finished for place in _outside_places(table)]
    unreported_games.insert(sql, match.id, to_report)
    to_wake = {place for _, place in to_report} | _places_come_on_turn(saved)
    if finished:
        matches.count_done(sql, match.id, len(finished))
        if match.games_done + len(finished) == match.games_total:
            matches.finish(sql, match.id, now)
    return [wakeup_key(match.id, place) for place in to_wake] + _queue(sql, match, saved, now)


def _moves_by(tables: Sequence[Table], by: By) -> Counter[int]:
    """By place, how many of the moves that are being saved were made that way."""
    return Counter(
        table.entrant_at(step.entry.seat)
        for table in tables
        for step in table.steps
        if isinstance(step.entry, MoveMade) and step.entry.by is by
    )


def _results(table: Table, by_seat: Sequence[SeatResult]) -> list[MatchResult]:
    board, rotation = table.row.board or 0, table.row.rotation or 0
    return [
        MatchResult(board, rotation, table.entrant_at(seat), table.log.count_moves(seat, By.CLOCK), result)
        for seat, result in enumerate(by_seat)
    ]


def _outside_places(table: Table) -> list[int]:
    return [table.entrant_at(seat) for seat in range(len(table.seats)) if table.player_id(seat)]


def _places_come_on_turn(tables: Sequence[Table]) -> set[int]:
    return {
        table.entrant_at(table.turn)
        for table in tables
        if (table.steps or table.is_new) and table.turn is not None and table.player_id(table.turn)
    }


def _queue(sql: Sql, match: Match, saved: Sequence[Table], now: datetime) -> list[str]:
    """Make the match due when the worker next has to act in these games. Gives the keys to wake."""
    if due_at := min(filter(None, (schedule.due_at(table, now) for table in saved)), default=None):
        queue.schedule_match(sql, match.id, due_at)
    return [Lane.BACKGROUND] if due_at == now else []
