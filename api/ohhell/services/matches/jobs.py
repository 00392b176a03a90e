"""The worker's job for a match or an arena: built-in bots, clocks, and entrants who have gone."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime, timedelta

from ohhell.game.seats import Level
from ohhell.services.arenas import upkeep
from ohhell.services.context import AppContext
from ohhell.services.games.bots import any_bot_level, play_bots
from ohhell.services.games.save import save
from ohhell.services.games.table import Table
from ohhell.services.matches import boards
from ohhell.services.matches.results import MatchOver
from ohhell.services.matches.standings import update_tallies
from ohhell.services.matches.tables import tables_of
from ohhell.services.uptime import Uptime
from ohhell.store import entrants, match_games, matches, queue
from ohhell.store.entrants import Entrant
from ohhell.store.matches import Match, MatchStatus

SLICE_SECONDS = 0.5  # then the match goes to the back of the queue
MAX_GAMES = 512  # in one slice
CLOCKS_TO_FORFEIT = 3
MIN_FORFEIT_SECONDS = 60
MIN_FORFEIT_SECONDS_IN_ARENA = 10  # it costs only the open games there, and others are waiting in them


def work_on_match(ctx: AppContext, claim: queue.Claim, pause: Callable[[], None]) -> None:
    match = matches.find(ctx.db, claim.id)
    if match is None:
        return
    by_place, did_work = entrants.of_match(ctx.db, match.id), False
    if match.status is MatchStatus.RUNNING:
        with suppress(MatchOver):
            did_work = _play(ctx, match, by_place, pause)
    now = ctx.now()
    due_at = now if did_work else now + _idle_delay(by_place, now)
    if match.is_arena:
        due_at = upkeep.maintain(ctx, match, due_at)
    else:
        update_tallies(ctx, match)  # so that no reader has many boards to add
    queue.release_match(ctx.db, match.id, due_at)


def _play(ctx: AppContext, match: Match, by_place: Sequence[Entrant], pause: Callable[[], None]) -> bool:
    now, uptime = ctx.now(), Uptime(ctx)
    silent_since = _forfeit_cutoff(match, uptime, now)
    forfeited = [
        each.player_id
        for each in by_place
        if each.player_id and (each.has_gone or (silent_since and each.asked_at < silent_since))
    ]
    # In an arena a turn that is never fetched would hold up others, so it forfeits as a silent entrant does.
    untouched_since = silent_since if match.is_arena else None
    rows = match_games.servers_turns(ctx.db, match.id, forfeited, now, untouched_since, MAX_GAMES)
    tables = tables_of(ctx.db, match, rows)
    expired = [table for table in tables if table.row.deadline and table.row.deadline <= now]
    extended = {table.row.id for table in expired if uptime.extend_clock(table)}

    def level_on_turn(table: Table) -> Level | None:
        turn = table.turn
        if turn is None or not table.player_id(turn):
            return any_bot_level(table)
        is_late = not (table.steps or table.is_new or table.row.id in extended)
        return Level.RANDOM if is_late or table.player_id(turn) in forfeited else None

    # While an outside entrant is playing, its calls open the games.
    is_unattended = not match.is_arena and all(each.level or each.player_id in forfeited for each in by_place)
    fresh = boards.next_tables(match, by_place, now, most=boards.OPEN_AT_ONCE) if is_unattended else []
    play_bots([*tables, *fresh], level_on_turn, seconds=SLICE_SECONDS, pause=pause)
    save(ctx, [table for table in tables if table.steps or table.row.id in extended])
    if fresh:
        boards.store_opened(ctx, match, fresh, bot_seconds=0)
    return bool(tables or fresh)


def _forfeit_cutoff(match: Match, uptime: Uptime, now: datetime) -> datetime | None:
    """Whoever has not asked for turns since then forfeits. None with no clock, or soon after an outage."""
    if match.turn_seconds is None:
        return None
    least = MIN_FORFEIT_SECONDS_IN_ARENA if match.is_arena else MIN_FORFEIT_SECONDS
    seconds = max(least, CLOCKS_TO_FORFEIT * match.turn_seconds)
    return None if uptime.later_deadline(seconds) else now - timedelta(seconds=seconds)


def _idle_delay(by_place: Sequence[Entrant], now: datetime) -> timedelta:
    """How long until the next check: short while entrants are busy, and growing once they stop."""
    idle = now - max(entrant.asked_at for entrant in by_place)
    return min(max(idle / 10, timedelta(seconds=0.25)), timedelta(minutes=5))
