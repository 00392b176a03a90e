"""A match's games, opened as they are needed."""

from datetime import datetime

from ohhell.game.deal import board_seed
from ohhell.game.seats import Level
from ohhell.services.lineup import Sitter
from ohhell.services.new_table import set_table
from ohhell.services.table import Table
from ohhell.store.games import GameRow
from ohhell.store.matches import Match, MatchStatus

OPEN_AT_ONCE = 256  # for each outside entrant, so that all of them get full batches


def games_a_board(match: Match) -> int:
    return match.rules.players if match.duplicate else 1


def next_tables(match: Match, now: datetime) -> list[Table]:
    """Tables for the games that there is now room for, not yet stored."""
    if match.status is not MatchStatus.RUNNING:
        return []
    last = min(match.games_total, match.games_done + open_at_once(match))
    return [_set_table(match, number, now) for number in range(match.games_opened, last)]


def table_of(match: Match, row: GameRow) -> Table:
    names = {entrant.player_id: entrant.player_name for entrant in match.entrants}
    row.seed_is_public = match.ended_at is not None
    return Table(row, [names[player_id] for player_id in row.player_ids])


def open_at_once(match: Match) -> int:
    # An expert gains nothing from batches, and a few games at a time give results sooner.
    if any(entrant.level is Level.EXPERT for entrant in match.entrants):
        return games_a_board(match)
    return OPEN_AT_ONCE * max(1, sum(entrant.player_id is not None for entrant in match.entrants))


def _set_table(match: Match, number: int, now: datetime) -> Table:
    boards_before, rotation = divmod(number, games_a_board(match))
    board, seats = boards_before + 1, match.rules.players
    seated = [match.entrants[(seat - rotation) % seats] for seat in range(seats)]
    sitters = [
        Sitter(each.kind, each.level, each.bot_name, each.player_id, each.player_name) for each in seated
    ]
    return set_table(
        match.rules,
        sitters,
        board_seed(match.seed, board),
        now,
        turn_seconds=match.turn_seconds,
        match_id=match.id,
        board=board,
        rotation=rotation,
    )
