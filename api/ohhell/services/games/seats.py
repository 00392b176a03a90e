"""Taking, leaving and handing over seats, and the rematch."""

from ohhell.game.seats import Kind, Level
from ohhell.services.callers import Caller
from ohhell.services.context import AppContext
from ohhell.services.errors import Refused, invalid
from ohhell.services.games import history
from ohhell.services.games.create import create, new_table
from ohhell.services.games.occupants import Occupant
from ohhell.services.games.play import load, update
from ohhell.services.games.table import Status, Table
from ohhell.services.games.view import GameView
from ohhell.services.identity import new_seed
from ohhell.store.log import ROSTER_SIZE, Mark, Seat, SeatChanged
from ohhell.store.players import Player

MAX_SEAT_CHANGES = 500  # each one lengthens the log


def take_seat(ctx: AppContext, game_id: str, player: Player, number: int | None) -> GameView:
    return update(ctx, game_id, player, lambda view: sit_down(view.table, player, number))


def sit_down(table: Table, player: Player, number: int | None) -> None:
    """Someone already seated keeps the seat they have."""
    if number is not None and number >= len(table.seats):
        raise invalid("seat", f"This table's seats are 0 to {len(table.seats) - 1}.")
    if table.seat_of(player.id) is not None:
        return
    table.check_not_ended()
    free = [at for at, seat in enumerate(table.seats) if seat.kind is Kind.OPEN]
    if not free:
        raise Refused("table_full", "Every seat is taken. You can still watch.")
    if number is not None and number not in free:
        raise Refused("seat_taken", f"Seat {number} is taken. Open seats: {', '.join(map(str, free))}.")
    _check_log_limits(table)
    if player.id not in table.row.player_ids:
        table.row.player_ids.append(player.id)
        table.names.append(player.name)
    seat = Seat(Kind.PLAYER, player=table.row.player_ids.index(player.id))
    table.apply(SeatChanged(free[0] if number is None else number, seat))


def leave_seat(ctx: AppContext, game_id: str, player: Player, number: int) -> GameView:
    def change(view: GameView) -> None:
        _check_own_seat(view, number)
        _check_log_limits(view.table)
        stand_up(view.table, number)

    return update(ctx, game_id, player, change)


def stand_up(table: Table, number: int) -> None:
    if table.status is not Status.WAITING:
        _set_autoplay(table, number, autoplay=True)
        return
    table.apply(SeatChanged(number, Seat(Kind.OPEN)))
    if not any(seat.kind is Kind.PLAYER for seat in table.seats):
        table.apply(Mark.ABANDONED)


def set_autoplay(ctx: AppContext, game_id: str, player: Player, number: int, autoplay: bool) -> GameView:
    def change(view: GameView) -> None:
        _check_own_seat(view, number)
        if autoplay:
            _check_log_limits(view.table)
        _set_autoplay(view.table, number, autoplay)

    return update(ctx, game_id, player, change)


def fill_with_bot(ctx: AppContext, game_id: str, player: Player, number: int, level: Level) -> GameView:
    def change(view: GameView) -> None:
        table, bot = view.table, Seat(Kind.BOT, level)
        _check_may_change_seats(view, number)
        if table.seats[number].kind is Kind.OPEN:
            table.apply(SeatChanged(number, bot))
        elif table.seats[number] != bot:  # else it was asked before
            raise Refused("seat_taken", f"Seat {number} is taken; only an open seat can be given to a bot.")

    return update(ctx, game_id, player, change)


def rematch(ctx: AppContext, game_id: str, player: Player, caller: Caller) -> tuple[GameView, bool]:
    """The next game at this table, and whether this call created it."""
    while True:  # again if someone else asked at the same moment, and was first
        view = load(ctx, game_id, player)
        old, seat = view.table, view.require_seat()
        if old.row.match_id:
            raise Refused("forbidden", "A match's games have no rematch. Create another match.")
        history.check_finished(old)
        if (next_id := old.row.rematch_id) and load(ctx, next_id).table.status is not Status.ABANDONED:
            return _join_rematch(ctx, next_id, player, seat), False
        _check_log_limits(old)
        new = _rematch_table(ctx, old, player, seat)
        old.row.rematch_id = new.row.id
        old.apply(Mark.REMATCH)
        if create(ctx, [new], caller=caller, follows=old):
            return GameView(new, player.id, ctx.now()), True


def _rematch_table(ctx: AppContext, old: Table, player: Player, my_seat: int) -> Table:
    row = old.row
    occupants = [
        Occupant(Kind.BOT if seat.level else Kind.OPEN, seat.level, bot_name)
        for seat, bot_name in zip(old.seats, row.bot_names, strict=True)
    ]
    occupants[my_seat] = Occupant(Kind.PLAYER, None, row.bot_names[my_seat], player.id, player.name)
    return new_table(
        row.rules, occupants, new_seed(), ctx.now(), auto_bots=row.auto_bots, turn_seconds=row.turn_seconds
    )


def _join_rematch(ctx: AppContext, game_id: str, player: Player, old_seat: int) -> GameView:
    def change(view: GameView) -> None:
        table = view.table
        sit_down(table, player, old_seat if table.seats[old_seat].kind is Kind.OPEN else None)

    return update(ctx, game_id, player, change)


def _set_autoplay(table: Table, number: int, autoplay: bool) -> None:
    if table.seats[number].autoplay != autoplay:
        table.apply(SeatChanged(number, table.seats[number]._replace(autoplay=autoplay)))


def _check_may_change_seats(view: GameView, number: int) -> None:
    table = view.table
    if number >= len(table.seats):
        raise Refused(
            "not_found", f"There is no seat {number}: this table's are 0 to {len(table.seats) - 1}."
        )
    view.require_seat()
    if table.row.match_id:
        raise Refused("forbidden", "The seats of a match's games cannot be changed.")
    table.check_not_ended()


def _check_own_seat(view: GameView, number: int) -> None:
    _check_may_change_seats(view, number)
    if view.seat != number:
        raise Refused("forbidden", f"Seat {number} is not yours: you are at seat {view.seat}.")


def _check_log_limits(table: Table) -> None:
    if table.version - table.log.move_count > MAX_SEAT_CHANGES or len(table.row.player_ids) >= ROSTER_SIZE:
        limits = f"{MAX_SEAT_CHANGES} changes of seats or {ROSTER_SIZE} players"
        raise Refused("forbidden", f"This game has had its limit of {limits}.")
