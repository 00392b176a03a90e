"""Taking, leaving and handing over seats."""

from ohhell.game.seats import Kind, Level
from ohhell.services import visits
from ohhell.services.errors import Refused, invalid
from ohhell.services.house import House
from ohhell.services.identity import require_player
from ohhell.services.table import Status, Table
from ohhell.services.visits import Visit
from ohhell.store.log import ROSTER_SIZE, Mark, Seat, SeatChanged
from ohhell.store.players import Player

MAX_SEAT_CHANGES = 500  # each one lengthens the log


def take_seat(house: House, game_id: str, token: str | None, number: int | None) -> Visit:
    player = require_player(house, token)
    return visits.change(house, game_id, token, lambda visit: sit_down(visit.table, player, number))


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
    check_room_in_log(table)
    if player.id not in table.row.player_ids:
        table.row.player_ids.append(player.id)
        table.names.append(player.name)
    seat = Seat(Kind.PLAYER, player=table.row.player_ids.index(player.id))
    table.apply(SeatChanged(free[0] if number is None else number, seat))


def leave_seat(house: House, game_id: str, token: str | None, number: int) -> Visit:
    def act(visit: Visit) -> None:
        _check_own_seat(visit, number)
        check_room_in_log(visit.table)
        stand_up(visit.table, number)

    return visits.change(house, game_id, token, act)


def stand_up(table: Table, number: int) -> None:
    if table.status is not Status.WAITING:
        _hand_over(table, number, autoplay=True)
        return
    table.apply(SeatChanged(number, Seat(Kind.OPEN)))
    if not any(seat.kind is Kind.PLAYER for seat in table.seats):
        table.apply(Mark.ABANDONED)


def set_autoplay(house: House, game_id: str, token: str | None, number: int, autoplay: bool) -> Visit:
    def act(visit: Visit) -> None:
        _check_own_seat(visit, number)
        if autoplay:
            check_room_in_log(visit.table)
        _hand_over(visit.table, number, autoplay)

    return visits.change(house, game_id, token, act)


def fill_with_bot(house: House, game_id: str, token: str | None, number: int, level: Level) -> Visit:
    def act(visit: Visit) -> None:
        table, bot = visit.table, Seat(Kind.BOT, level)
        _check_may_arrange(visit, number)
        if table.seats[number].kind is Kind.OPEN:
            table.apply(SeatChanged(number, bot))
        elif table.seats[number] != bot:  # else it was asked before
            raise Refused("seat_taken", f"Seat {number} is taken; only an open seat can be given to a bot.")

    return visits.change(house, game_id, token, act)


def _hand_over(table: Table, number: int, autoplay: bool) -> None:
    if table.seats[number].autoplay != autoplay:
        table.apply(SeatChanged(number, table.seats[number]._replace(autoplay=autoplay)))


def _check_may_arrange(visit: Visit, number: int) -> None:
    table = visit.table
    if number >= len(table.seats):
        raise Refused(
            "not_found", f"There is no seat {number}: this table's are 0 to {len(table.seats) - 1}."
        )
    visit.require_seat()
    if table.row.match_id:
        raise Refused("forbidden", "The seats of a match's games cannot be changed.")
    table.check_not_ended()


def _check_own_seat(visit: Visit, number: int) -> None:
    _check_may_arrange(visit, number)
    if visit.seat != number:
        raise Refused("forbidden", f"Seat {number} is not yours: you are at seat {visit.seat}.")


def check_room_in_log(table: Table) -> None:
    if table.version - table.log.move_count > MAX_SEAT_CHANGES or len(table.row.player_ids) >= ROSTER_SIZE:
        limits = f"{MAX_SEAT_CHANGES} changes of seats or {ROSTER_SIZE} players"
        raise Refused("forbidden", f"This game has had its limit of {limits}.")
