"""A player's games, with enough of each to draw an inbox or a history."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from ohhell.services.context import AppContext
from ohhell.services.daily.ranking import DailyEntry, daily_entry
from ohhell.services.errors import invalid
from ohhell.services.games.table import Status
from ohhell.services.games.table_seats import SeatView, TableSeats
from ohhell.store import my_games
from ohhell.store.games import GameRow
from ohhell.store.my_games import MyGameRow, PagePosition
from ohhell.store.players import Player

_EPOCH, _MICROSECOND = datetime(1970, 1, 1, tzinfo=UTC), timedelta(microseconds=1)
_START = PagePosition(2**63 - 1, datetime.max.replace(tzinfo=UTC))


class MyGame(NamedTuple):
    row: GameRow
    status: str
    seat: int | None
    seats: list[SeatView]
    turn: int | None  # of the player who is waited for
    winners: list[int]
    hand_number: int | None
    daily: DailyEntry | None
    cursor: str

    @property
    def your_turn(self) -> bool:
        return self.turn is not None and self.turn == self.seat


def list_games(
    ctx: AppContext,
    player: Player,
    limit: int,
    *,
    status: Sequence[Status] = (),
    your_turn: bool | None = None,
    order: str = "created",
    cursor: tuple[int, ...] = (),
) -> list[MyGame]:
    """Up to one more than `limit`, which shows that there is a next page."""
    by_update, before = order == "updated", _START
    if cursor:
        if len(cursor) != 1 + by_update:
            raise invalid("cursor", "That cursor is from a list in another order.")
        before = PagePosition(
            cursor[0], _EPOCH + cursor[-1] * _MICROSECOND if by_update else _START.updated_at
        )
    rows = my_games.page(
        ctx.db,
        player.id,
        statuses=status or list(Status),
        your_turn=your_turn,
        by_update=by_update,
        before=before,
        limit=limit + 1,
    )
    now = ctx.now()
    return [_my_game(row, player, now, by_update) for row in rows]


def _my_game(found: MyGameRow, player: Player, now: datetime, by_update: bool) -> MyGame:
    row = found.game
    seats, best = TableSeats(row, found.names, found.hidden), max(row.scores)
    is_finished = found.status == Status.FINISHED
    return MyGame(
        row=row,
        status=found.status,
        seat=seats.seat_of(player.id),
        seats=seats.seat_views(),
        turn=seats.seat_of(found.turn_of),
        winners=[seat for seat, score in enumerate(row.scores) if score == best] if is_finished else [],
        hand_number=row.rules.hand_at(seats.log.move_count, row.scores)[0] if seats.is_dealt else None,
        daily=daily_entry(row, now),
        cursor=f"{found.seating}.{(row.updated_at - _EPOCH) // _MICROSECOND}"
        if by_update
        else str(found.seating),
    )
