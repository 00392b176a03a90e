"""A position, as one seat knows it."""

from typing import Any

from marshmallow import post_load

from ohhell.game.described import described_position
from ohhell.game.position import Position
from ohhell.game.rules import MAX_HANDS, MAX_PLAYERS
from ohhell.game.seats import Level
from ohhell.services.advice import DEFAULT_LEVEL
from ohhell.web.bodies.base import Body
from ohhell.web.bodies.fields import Choice, Many, Whole
from ohhell.web.bodies.game_fields import CardField, bid, seat_number, trumps
from ohhell.web.bodies.rules import DEFAULT_RULES, house_rules, suit_of

MAX_SCORE = 10_000_000


def advisers_level() -> Choice:
    return Choice(f"Whose move to give; `{DEFAULT_LEVEL}` by default.", Level)


class AdviceRequest(Body):
    rules = house_rules()
    level = advisers_level()
    size = Whole("The cards that each seat was dealt.", 1, 52, required=True)
    dealer = seat_number("The dealer's seat.", required=True)
    turn_up = CardField("The card turned up for trumps, where there is one.")
    trump = trumps("May stand in for `turn_up`.")
    bids = Many("By seat, null where a seat has yet to bid.", bid(allow_none=True), MAX_PLAYERS)
    plays = Many("Every card played in this hand, in order.", CardField(), 52)
    cards = Many("What the seat on turn still holds.", CardField(), 52, required=True)
    scores = Many("By seat, the totals before this hand.", Whole("", -MAX_SCORE, MAX_SCORE), MAX_PLAYERS)
    number = Whole("Which hand of the game this is, from 1.", 1, MAX_HANDS)

    @post_load
    def _to_position(self, data: dict[str, Any], **_: Any) -> tuple[Position, Level]:
        rules, level = data.pop("rules", DEFAULT_RULES), data.pop("level", DEFAULT_LEVEL)
        data["trump"] = suit_of(data.get("trump"))
        data["bids"] = data.get("bids") or [None] * rules.players
        return described_position(rules, plays=data.pop("plays", []), **data), level
