"""The worker's share of a match: built-in bots, clocks, and entrants who have gone."""

from collections.abc import Callable
from datetime import datetime, timedelta

from ohhell.game.seats import Level
from ohhell.services.bot_play import any_bot, play_bots
from ohhell.services.house import House
from ohhell.services.matches import saving
from ohhell.services.matches.boards import next_tables, table_of
from ohhell.services.table import Table
from ohhell.store import match_games, matches, queue
from ohhell.store.matches import Match, MatchStatus

SLICE_SECONDS = 0.5  # then the match goes to the back of the queue
MIN_PATIENCE = timedelta(minutes=1)
OUTAGE = timedelta(seconds=30)  # a match this overdue has met one, in which no entrant could ask


def work_on_match(house: House, match_id: str, make_way: Callable[[], None]) -> None:
    matches.excuse_absences(house.db, match_id, house.now(), if_overdue_by=OUTAGE)
    match = matches.find(house.db, match_id)
    if match is None:
        return
    did_work = match.status is MatchStatus.RUNNING and _play(house, match, make_way)
    now = house.now()
    queue.release_match(house.db, match_id, now if did_work else now + _rest(match, now))


def _play(house: House, match: Match, make_way: Callable[[], None]) -> bool:
    now = house.now()
    absent = _absent(match, now)

    def chooser(table: Table) -> Level | None:
        turn, deadline = table.turn, table.row.deadline
        if turn is None:
            return None
        is_late = deadline is not None and deadline <= now and not table.steps
        return Level.RANDOM if is_late or table.player_id(turn) in absent else any_bot(table)

    tables = [table_of(match, row) for row in match_games.servers_turns(house.db, match.id, absent, now)]
    fresh = next_tables(match, now)
    play_bots([*tables, *fresh], chooser, seconds=SLICE_SECONDS, make_way=make_way)
    saving.save(house, [table for table in tables if table.steps])
    if fresh:
        saving.insert(house, match, fresh)
    return bool(tables or fresh)


def _absent(match: Match, now: datetime) -> list[str]:
    """Entrants who forfeit: they were forgotten, or there is a clock and they have stopped asking."""
    patience = (
        max(MIN_PATIENCE, timedelta(seconds=3 * match.turn_seconds)) if match.turn_seconds else timedelta.max
    )
    return [
        entrant.player_id
        for entrant in match.entrants
        if entrant.player_id and (entrant.player_name is None or now - entrant.asked_at > patience)
    ]


def _rest(match: Match, now: datetime) -> timedelta:
    """Look often while entrants are busy, and ever less once they aren't."""
    idle = now - max(entrant.asked_at for entrant in match.entrants)
    return min(max(idle / 10, timedelta(seconds=0.25)), timedelta(minutes=5))
