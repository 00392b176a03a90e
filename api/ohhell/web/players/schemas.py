"""A player, and their games."""

from marshmallow import fields
from webargs.fields import DelimitedList

from ohhell.services.games.table import Status
from ohhell.web.fields import Boolean, Cursor, Enum, Keyword, Timestamp, doc, page_size
from ohhell.web.game_fields import Name
from ohhell.web.games.schemas import DailyEntrySchema, SeatList
from ohhell.web.schemas import BodySchema, OpenSchema, PageSchema, ResponseSchema


class NewPlayerSchema(BodySchema):
    name = Name(metadata=doc("By default one like `Guest 4821`."))


class PlayerChangeSchema(BodySchema):
    name = Name(metadata=doc("Shown at every table and on every leaderboard, past ones too."))


class CreatedPlayerSchema(ResponseSchema):
    id = fields.String(attribute="player.id")
    name = fields.String(attribute="player.name")
    token = fields.String(metadata=doc("Shown only once. Keep it: there is no other way back in."))


class TokenRequestSchema(BodySchema):
    pass


class CreatedTokenSchema(ResponseSchema):
    token = fields.String(metadata=doc("Shown only once."))


class PlayerSchema(ResponseSchema):
    id = fields.String(attribute="player.id")
    name = fields.String(attribute="player.name")
    created_at = Timestamp(attribute="player.created_at")
    games = fields.Integer(
        attribute="statistics.games", metadata=doc("Finished games, not counting practice or a match's.")
    )
    wins = fields.Integer(
        attribute="statistics.wins",
        metadata=doc("Shared ones too, if you made three quarters of your moves."),
    )
    exact_rate = fields.Float(
        attribute="statistics.exact_rate",
        allow_none=True,
        metadata=doc("The share of bids made, from 0 to 1, in hands that you played throughout."),
    )
    daily_streak = fields.Integer(metadata=doc("Days running with a ranked Daily, up to today or yesterday."))


class MyGamesQuerySchema(OpenSchema):
    status = DelimitedList(Enum(Status), metadata=doc("Only games with one of these."))
    your_turn = Boolean(metadata=doc("Only games that wait for you, or only the others."))
    order = Keyword(
        {"created": "created", "updated": "updated"},
        "created or updated",
        metadata=doc("`created`, as by default, or `updated`. The latest comes first."),
    )
    limit = page_size(default=50, most=200)
    cursor = Cursor(10**18 - 1, 10**17, fewest=1)


class MyGameSchema(ResponseSchema):
    id = fields.String(attribute="row.id")
    status = Enum(Status)
    your_turn = fields.Boolean(metadata=doc("False while your seat is on autoplay."))
    turn = fields.Integer(
        allow_none=True, metadata=doc("The seat of the player who is waited for, if one is.")
    )
    seat = fields.Integer(metadata=doc("Yours."))
    seats = SeatList()
    scores = fields.List(fields.Integer(), attribute="row.scores", metadata=doc("By seat."))
    winners = fields.List(fields.Integer())
    preset = fields.String(attribute="row.rules.preset")
    hand_number = fields.Integer(allow_none=True, metadata=doc("Null until the deal."))
    deadline = Timestamp(attribute="row.deadline", allow_none=True)
    rematch_id = fields.String(attribute="row.rematch_id", allow_none=True)
    practice = fields.Boolean(attribute="row.practice")
    daily = fields.Nested(DailyEntrySchema, allow_none=True)
    created_at = Timestamp(attribute="row.created_at")
    updated_at = Timestamp(attribute="row.updated_at")


class MyGamePageSchema(PageSchema):
    items = fields.List(fields.Nested(MyGameSchema))
