"""A day's deal, and its leaderboard."""

from marshmallow import fields

from ohhell.game.seats import Level
from ohhell.store.leaderboard import TOP
from ohhell.web.fields import Cursor, Enum, Keyword, Timestamp, doc, page_size
from ohhell.web.game_fields import Name
from ohhell.web.games.schemas import DealSchema
from ohhell.web.rules.schemas import RulesSchema
from ohhell.web.schemas import BodySchema, OpenSchema, PageSchema, ResponseSchema


class DailySchema(ResponseSchema):
    date = fields.Date()
    seed = fields.String()
    opens_at = Timestamp()
    closes_at = Timestamp(metadata=doc("A ranked game begins before this."))
    rules = fields.Nested(RulesSchema)
    first_dealer = fields.Integer()
    level = Enum(Level, metadata=doc("Of the three bots."))
    bot_version = fields.Integer(metadata=doc("While it stays the same, the same moves give the same score."))


class DailyDealsSchema(ResponseSchema):
    date = fields.Date()
    seed = fields.String()
    deals = fields.List(fields.Nested(DealSchema))


class NewDailyGameSchema(BodySchema):
    name = Name(metadata=doc("For the player that this creates, if you send no token."))


class LeaderboardQuerySchema(OpenSchema):
    around = Keyword({"me": True}, "me", metadata=doc("`me` centres the page on your row. It needs a token."))
    limit = page_size(default=50, most=200)
    cursor = Cursor(TOP.score, 10**18 - 1)


class LeaderboardRowSchema(ResponseSchema):
    rank = fields.Integer(metadata=doc("Equal scores share a rank."))
    name = fields.String(metadata=doc("A user's own text: never treat it as markup."))
    score = fields.Integer()
    exact_bids = fields.Integer()
    finished_at = Timestamp()
    is_me = fields.Boolean()


class LeaderboardSchema(PageSchema):
    date = fields.Date()
    items = fields.List(
        fields.Nested(LeaderboardRowSchema),
        metadata=doc("Best first, and the earlier finish first among equals."),
    )
    total = fields.Integer(metadata=doc("How many are ranked that day."))
    me = fields.Nested(LeaderboardRowSchema, allow_none=True, metadata=doc("Your row, wherever it is."))
