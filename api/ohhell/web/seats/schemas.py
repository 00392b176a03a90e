"""Taking a seat, changing it, and asking for a rematch."""

from typing import Any

from marshmallow import post_load

from ohhell.game.seats import Level
from ohhell.web.fields import Boolean, Enum, doc
from ohhell.web.game_fields import Name, seat_number
from ohhell.web.schemas import BodySchema, exactly_one


class SeatRequestSchema(BodySchema):
    seat = seat_number(metadata=doc("By default the first open seat."))
    name = Name(metadata=doc("Refused unless it is your name already."))


class SeatChangeSchema(BodySchema):
    autoplay = Boolean(metadata=doc("True hands a seat to a bot; false takes it back. Send this or `level`."))
    level = Enum(Level, metadata=doc("Fills an open seat with a bot."))

    @post_load
    def _choose_change(self, data: dict[str, Any], **_: Any) -> Any:
        return exactly_one(data, ("autoplay", "level"))


class RematchRequestSchema(BodySchema):
    hold_seats = Boolean(
        metadata=doc(
            "Keep each open seat for the player who had it. False by default. The first to ask decides."
        )
    )
