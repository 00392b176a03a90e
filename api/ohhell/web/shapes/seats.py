"""Who sits where."""

from ohhell.game.seats import Kind, Level
from ohhell.services.table import Table
from ohhell.store import log
from ohhell.web.answers import Json
from ohhell.web.shapes.base import Shape, choice, flag, or_null, text


class Seat(Shape):
    kind = choice(Kind)
    name = or_null(text("Null for an open seat. A user's own text: never treat it as markup."))
    level = or_null(choice(Level, "For a bot."))
    autoplay = flag("Whether a bot is moving for the seat's player.")


def show_seat(table: Table, number: int, seat: log.Seat) -> Json:
    return {
        "kind": seat.kind,
        "name": table.name(number, seat),
        "level": seat.level,
        "autoplay": seat.autoplay,
    }


def show_seats(table: Table) -> list[Json]:
    return [show_seat(table, number, seat) for number, seat in enumerate(table.seats)]
