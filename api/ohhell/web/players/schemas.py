"""A player, and their games."""

from marshmallow import fields
from webargs.fields import DelimitedList

from ohhell.services.games.table import Status
from ohhell.web.fields import Cursor, Enum, Timestamp, doc, page_size
from ohhell.web.game_fields import Name
from ohhell.web.games.schemas import DailyEntrySchema
from ohhell.web.schemas import BodySchema, OpenSchema, PageSchema, ResponseSchema


class NewPlayerSchema(BodySchema):
    name = Name(metadata=doc("By default one like `Guest 4821`."))


class PlayerChangeSchema(BodySchema):
    name = Name(metadata=doc("Shown at every table and on every leaderboard, past ones too."))


class CreatedPlayerSchema(ResponseSchema):
    id = fields.String(attribute="player.id")
    name = fields.String(attribute="player.name")
    token = fields.String(metadata=doc("Shown only once. Keep it: there is no other way back in."))


class PlayerSchema(ResponseSchema):
    id = fields.String(attribute="player.id")
    name = fields.String(attribute="player.name")
    created_at = Timestamp(attribute="player.created_at")
    games = fields.Integer(
        attribute="statistics.games", metadata=doc("Finished games, not counting a match's.")
    )
    wins = fields.Integer(attribute="statistics.wins", metadata=doc("A shared win counts."))
    exact_rate = fields.Float(
        attribute="statistics.exact_rate",
        allow_none=True,
        metadata=doc("The share of bids made, from 0 to 1. Null until a game is finished."),
    )
    daily_streak = fields.Integer(metadata=doc("Days running with a ranked Daily, up to today or yesterday."))


class MyGamesQuerySchema(OpenSchema):
    status = DelimitedList(Enum(Status), metadata=doc("Only games with one of these."))
    limit = page_size(default=50, most=200)
    cursor = Cursor(10**18 - 1)


class MyGameSchema(ResponseSchema):
    id = fields.String(attribute="row.id")
    status = Enum(Status, attribute="row.status")
    your_turn = fields.Boolean(attribute="row.your_turn")
    daily = fields.Nested(DailyEntrySchema, allow_none=True)
    created_at = Timestamp(attribute="row.created_at")
    updated_at = Timestamp(attribute="row.updated_at")


class MyGamePageSchema(PageSchema):
    items = fields.List(fields.Nested(MyGameSchema))
