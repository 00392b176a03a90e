"""Reading the games of a match or an arena as tables, under their entrants' names."""

from collections.abc import Mapping, Sequence

from ohhell.game.seats import Kind
from ohhell.services.concurrency import yielding
from ohhell.services.games.table import Table
from ohhell.store import entrants
from ohhell.store.database import Sql
from ohhell.store.entrants import Entrant
from ohhell.store.games import GameRow
from ohhell.store.matches import Match


def tables_of(sql: Sql, match: Match, rows: Sequence[GameRow]) -> list[Table]:
    if not rows:
        return []
    by_place = entrants.at_places(sql, match.id, {place for row in rows for place in row.entrant_places})
    players = {place: entrant for place, entrant in by_place.items() if entrant.kind is Kind.PLAYER}
    return [_table_of(match, row, players) for row in yielding(rows)]


def _table_of(match: Match, row: GameRow, players: Mapping[int, Entrant]) -> Table:
    # A match's seeds stay secret until it ends, since they deal later games too. An arena's deal one game.
    row.seed_is_public = match.ended_at is not None or (match.is_arena and row.ended_at is not None)
    outside = [players[place] for place in row.entrant_places if place in players]
    # A seat is its entrant's, and in an arena another player may have taken the entrant over since the deal.
    row.player_ids = [each.player_id for each in outside if each.player_id]
    hidden = [each.player_id for each in outside if each.player_id and each.is_hidden]
    return Table(row, [each.arena_name or each.player_name for each in outside], hidden)
