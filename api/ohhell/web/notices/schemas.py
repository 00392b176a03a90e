"""A feed of notices."""

from marshmallow import fields

from ohhell.web.fields import Cursor, Timestamp, WaitSeconds, YieldingList, doc, page_size
from ohhell.web.schemas import OpenSchema, ResponseSchema

_LAST_SECOND = 253402300799  # of the year 9999


class FeedQuerySchema(OpenSchema):
    cursor = Cursor(10**18 - 1, _LAST_SECOND)
    wait = WaitSeconds(metadata=doc("Seconds to wait if there is no notice yet."))
    limit = page_size(default=200, most=1000)


class NoticeSchema(ResponseSchema):
    type = fields.String(
        metadata=doc("`your_turn`, `game_started`, `game_over`, `rematch` or `autoplay`. Ignore any other.")
    )
    game_id = fields.String(
        metadata=doc("For `rematch` the old game, which names the new one in `rematch_id`.")
    )
    player_id = fields.String(metadata=doc("Whom it is for."))
    version = fields.Integer(metadata=doc("Of the game, just afterwards."))
    at = Timestamp()


class NoticeFeedSchema(ResponseSchema):
    items = YieldingList(fields.Nested(NoticeSchema), metadata=doc("Oldest first."))
    next = fields.String(metadata=doc("The `cursor` of the next request. There always is one."))
