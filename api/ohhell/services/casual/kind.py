"""An ordinary game: it is listed among its players' games, sends notices, and counts in statistics."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from ohhell.services.casual.statistics import player_results
from ohhell.services.games.kind import GameKind
from ohhell.services.games.table import Table
from ohhell.services.games.table_seats import OPEN_SEAT
from ohhell.services.identity import unknown_token
from ohhell.store import games, player_games, players
from ohhell.store.log import Mark
from ohhell.store.notices import Notice
from ohhell.store.transaction import Transaction


class CasualKind(GameKind):
    name = "casual"

    def notices(self, table: Table, requested_by: str | None, now: datetime) -> list[Notice]:
        invited = table.invited if table.is_new else {}
        return [
            Notice(notice_type, table.row.id, player_id, table.version, now, table.row.deadline)
            for seat, player_id in (table.players | invited).items()
            if player_id != requested_by
            for notice_type in _notice_types(table, seat)
        ]

    def lock(self, tx: Transaction, tables: Sequence[Table], now: datetime) -> None:
        """A player who is being deleted may not take a seat, or take one back: nobody would move for it."""
        for table in filter(_is_more_than_a_move, tables):
            players.lock(tx, table.players.values())
            if arriving := [each for seat, each in table.players.items() if _is_newly_active(table, seat)]:
                players.require_staying(tx, arriving, otherwise=unknown_token())

    def record(self, tx: Transaction, tables: Sequence[Table], now: datetime) -> None:
        for table in filter(_is_more_than_a_move, tables):
            row = table.row
            if not table.is_new:
                games.update_rare_columns(tx, row)
            last_change = row.updated_at if table.has_ended else None
            player_games.set_seated(tx, row.id, list(table.players.values()), last_change)
            if table.just_finished:
                self.record_results(tx, table, now)

    def record_results(self, tx: Transaction, table: Table, now: datetime) -> None:
        player_games.record_results(tx, table.row.id, player_results(table))


def _is_more_than_a_move(table: Table) -> bool:
    return table.just_finished or not table.has_only_moves


def _is_newly_active(table: Table, seat: int) -> bool:
    return table.is_new or (table.seats[seat].is_active and table.seats[seat] != table.stored_seats[seat])


def _notice_types(table: Table, seat: int) -> Iterator[str]:
    if table.seats[seat] == OPEN_SEAT:
        yield "invited"
    if table.is_dealt and (table.is_new or OPEN_SEAT in table.stored_seats):
        yield "game_started"
    if table.seats[seat].autoplay and not table.stored_seats[seat].autoplay:
        yield "autoplay"
    if table.turn == seat and table.turn_is_new and table.seats[seat].is_active:
        yield "your_turn"
    entries = [step.entry for step in table.steps]
    if table.just_finished or Mark.ABANDONED in entries:
        yield "game_over"
    if Mark.REMATCH in entries:
        yield "rematch"
