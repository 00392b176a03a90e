"""A match's games, opened as they are needed."""

from collections.abc import Sequence
from datetime import datetime

from ohhell.game.match.boards import ScheduledGame, schedule_game
from ohhell.game.seats import Level
from ohhell.services.context import AppContext
from ohhell.services.games.create import create, new_table
from ohhell.services.games.occupants import Occupant
from ohhell.services.games.table import Table
from ohhell.store import entrants, matches
from ohhell.store.entrants import Entrant
from ohhell.store.matches import Match, MatchStatus

OPEN_AT_ONCE = 256  # for each outside entrant that has asked for turns, so that all get full batches
OPENING_SECONDS = 0.5  # for the bots who move first; the worker does the rest


def open_for_entrant(ctx: AppContext, match: Match, turns_short: int) -> list[Table]:
    """Open about as many games as will give an entrant that many more turns, if there is room for them."""
    if match.status is not MatchStatus.RUNNING or match.games_opened == match.games_total:
        return []
    by_place = entrants.of_match(ctx.db, match.id)
    tables = next_tables(match, by_place, ctx.now(), most=turns_short * _entrants_polling(by_place))
    return tables if tables and store_opened(ctx, match, tables, OPENING_SECONDS) else []


def next_tables(match: Match, by_place: Sequence[Entrant], now: datetime, most: int) -> list[Table]:
    """Tables for the games that there is now room for, not yet stored."""
    last = min(match.games_total, match.games_done + open_at_once(match, by_place), match.games_opened + most)
    games = (divmod(number, match.games_per_board) for number in range(match.games_opened, last))
    fixtures = (
        schedule_game(match.seed, match.rules.players, boards_before + 1, rotation, match.shuffle_seats)
        for boards_before, rotation in games
    )
    return [table_for(match, each, by_place, now) for each in fixtures]


def store_opened(ctx: AppContext, match: Match, tables: list[Table], bot_seconds: float) -> bool:
    """Store the games that `next_tables` gave. False if someone else opened them first."""
    return create(
        ctx,
        tables,
        precondition=lambda sql: matches.count_opened(sql, match.id, len(tables)) == match.games_opened,
        bot_seconds=bot_seconds,
    )


def open_at_once(match: Match, by_place: Sequence[Entrant]) -> int:
    # An expert gains nothing from batches, and a few games at a time give results sooner.
    if any(entrant.level is Level.EXPERT for entrant in by_place):
        return match.games_per_board
    return OPEN_AT_ONCE * _entrants_polling(by_place)


def table_for(match: Match, game: ScheduledGame, by_place: Sequence[Entrant], now: datetime) -> Table:
    occupants = [
        Occupant(each.kind, each.level, each.bot_name, each.player_id, each.name, not each.public_player_id)
        for each in (by_place[place] for place in game.places)
    ]
    return new_table(
        match.rules,
        occupants,
        game.seed,
        now,
        turn_seconds=match.turn_seconds,
        match_id=match.id,
        board=game.board,
        rotation=game.rotation,
        places=list(game.places),
    )


def _entrants_polling(by_place: Sequence[Entrant]) -> int:
    return max(1, sum(entrant.turn_limit > 0 for entrant in by_place))
