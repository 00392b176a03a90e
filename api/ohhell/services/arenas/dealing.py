"""An arena's games, dealt when an entrant asks for turns. So an arena with nobody present does nothing."""

from collections import Counter
from collections.abc import Sequence
from datetime import timedelta
from random import SystemRandom

from ohhell.game.match.boards import ScheduledGame
from ohhell.services.arenas import seating
from ohhell.services.context import AppContext
from ohhell.services.games.create import create
from ohhell.services.games.table import Table
from ohhell.services.identity import new_seed
from ohhell.services.matches.boards import OPENING_SECONDS, table_for
from ohhell.store import arenas, entrants, match_games, matches, queue
from ohhell.store.database import Sql
from ohhell.store.entrants import Entrant
from ohhell.store.matches import Match

HELD_UP_AFTER = timedelta(seconds=2)
MAX_TARGETS = 3  # times its target, an entrant's open games in all when others hold them up

_random = SystemRandom()


def deal_for(ctx: AppContext, match: Match, requester: Entrant, is_idle: bool) -> list[Table]:
    """Bring an entrant's open games up to its target, and give the new ones. `is_idle`: it has no turn."""
    target, now = seating.target_open_games(requester), ctx.now()
    if requester.is_leaving or requester.is_removed:
        return []
    if requester.games_open < target:
        return _deal(
            ctx, match, requester, target - requester.games_open, most=2 * target, with_bots_only=False
        )
    if not is_idle:
        return []
    # Games that wait on slow entrants don't count toward its target. It plays the bots meanwhile.
    moving = requester.games_open - match_games.count_untouched(
        ctx.db, match.id, requester.place, now - HELD_UP_AFTER
    )
    count = min(target - moving, MAX_TARGETS * target - requester.games_open)
    return (
        _deal(ctx, match, requester, count, most=MAX_TARGETS * target, with_bots_only=True)
        if count > 0
        else []
    )


def _deal(
    ctx: AppContext, match: Match, requester: Entrant, count: int, most: int, with_bots_only: bool
) -> list[Table]:
    now, by_place = ctx.now(), entrants.of_match(ctx.db, match.id)
    others = [
        each
        for each in by_place
        if each.place != requester.place
        and seating.is_present(each, match.turn_seconds or 0, now)
        and (each.level or not with_bots_only)
    ]
    drawn = seating.draw_tables(requester, others, match.rules.players, count, _random)
    # A seed of its own for each game, so that a finished game says nothing of any other.
    fixtures = [ScheduledGame(0, 0, new_seed(), tuple(each.place for each in seated)) for seated in drawn]
    tables = [table_for(match, each, by_place, now) for each in fixtures]
    limits = {each.place: games for each in others if (games := seating.max_open_games(each))} | {
        requester.place: most
    }

    def reserve(sql: Sql) -> bool:
        _number(tables, after=matches.count_opened(sql, match.id, len(tables)))
        queue.schedule_match(sql, match.id, now)  # the worker leaves an arena alone while it has no games
        return arenas.open_games(sql, match.id, Counter(each for seated in drawn for each in seated), limits)

    return tables if create(ctx, tables, precondition=reserve, bot_seconds=OPENING_SECONDS) else []


def _number(tables: Sequence[Table], after: int) -> None:
    """It is done under the arena's lock, so that entrants who ask at the same moment need not start again."""
    for board, table in enumerate(tables, start=after + 1):
        table.row.board = board
