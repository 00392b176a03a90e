"""A match's games, opened as they are needed."""

from datetime import datetime

from ohhell.game.deal import board_seed
from ohhell.game.seats import Level
from ohhell.services.context import AppContext
from ohhell.services.games.create import create, new_table
from ohhell.services.games.occupants import Occupant
from ohhell.services.games.table import Table
from ohhell.store import matches
from ohhell.store.games import GameRow
from ohhell.store.matches import Match, MatchStatus

OPEN_AT_ONCE = 256  # for each outside entrant, so that all of them get full batches


def games_per_board(match: Match) -> int:
    return match.rules.players if match.duplicate else 1


def next_tables(match: Match, now: datetime) -> list[Table]:
    """Tables for the games that there is now room for, not yet stored."""
    if match.status is not MatchStatus.RUNNING:
        return []
    last = min(match.games_total, match.games_done + open_at_once(match))
    return [_new_table(match, number, now) for number in range(match.games_opened, last)]


def store_opened(ctx: AppContext, match: Match, tables: list[Table], bot_seconds: float) -> bool:
    """Store the games that `next_tables` gave. False if someone else opened them first."""
    return create(
        ctx,
        tables,
        reserve=lambda sql: matches.count_opened(sql, match, len(tables)),
        bot_seconds=bot_seconds,
    )


def table_of(match: Match, row: GameRow) -> Table:
    names = {entrant.player_id: entrant.player_name for entrant in match.entrants}
    row.seed_is_public = match.ended_at is not None
    return Table(row, [names[player_id] for player_id in row.player_ids])


def open_at_once(match: Match) -> int:
    # An expert gains nothing from batches, and a few games at a time give results sooner.
    if any(entrant.level is Level.EXPERT for entrant in match.entrants):
        return games_per_board(match)
    return OPEN_AT_ONCE * max(1, sum(entrant.player_id is not None for entrant in match.entrants))


def _new_table(match: Match, number: int, now: datetime) -> Table:
    boards_before, rotation = divmod(number, games_per_board(match))
    board, seats = boards_before + 1, match.rules.players
    seated = [match.entrants[(seat - rotation) % seats] for seat in range(seats)]
    occupants = [
        Occupant(each.kind, each.level, each.bot_name, each.player_id, each.player_name) for each in seated
    ]
    return new_table(
        match.rules,
        occupants,
        board_seed(match.seed, board),
        now,
        turn_seconds=match.turn_seconds,
        match_id=match.id,
        board=board,
        rotation=rotation,
    )
