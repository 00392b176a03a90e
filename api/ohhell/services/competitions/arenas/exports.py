"""An arena's hands, with all that it takes to work out its standings again."""

from collections.abc import Iterator

from ohhell.game.match.exports import HAND_COLUMNS, Row, hand_row
from ohhell.services.competitions.arenas.format import ArenaFormat
from ohhell.services.competitions.exports import participants, tables_in_order
from ohhell.services.context import AppContext
from ohhell.services.games import history
from ohhell.services.games.table import Table
from ohhell.store import arenas
from ohhell.store.arenas import Restart

COLUMNS = (*HAND_COLUMNS, "counted")


def hands_by_game(ctx: AppContext, arena: ArenaFormat, place: int | None) -> Iterator[list[Row]]:
    """The rows of every finished hand, in unfinished games too, since a hand counts as soon as it ends."""
    restarts = arenas.last_restarts(ctx.db, arena.id)
    removed = {each.place for each in arena.entrants(ctx.db) if each.is_removed}
    for table in tables_in_order(ctx, arena, place, finished_only=False):
        seated = [(who, _moves_before(restarts.get(who.place), table)) for who in participants(table)]
        rows: list[Row] = []
        for hand in (hand for hand, _ in history.hands(table) if hand.is_over):
            ended_at_move = hand.rules.moves_before(hand.number + 1)
            for who, restarted_at_move in seated:
                is_counted = ended_at_move > restarted_at_move and who.place not in removed
                rows.append((*hand_row(who, hand), int(is_counted)))
        yield rows


def _moves_before(restart: Restart | None, table: Table) -> int:
    """How many of the game's moves were made before the restart."""
    if restart is None or (table.row.board or 0) > restart.last_board:
        return 0
    return table.log.up_to(restart.open_games.get(table.row.id, table.version)).move_count
