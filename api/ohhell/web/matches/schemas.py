"""Creating a match, entering it and submitting moves; the Match, its standings and an entrant's turns."""

from typing import Any

from marshmallow import ValidationError, fields, post_load

from ohhell.game.seats import Kind, Level
from ohhell.services.matches.lifecycle import NewMatch
from ohhell.services.matches.turns import MoveResult, SubmittedMove
from ohhell.store.matches import MatchStatus
from ohhell.web.fields import Boolean, Enum, Integer, List, Timestamp, WaitSeconds, YieldingList, doc
from ohhell.web.game_fields import MAX_TURN_SECONDS, MAX_VERSION, Id, Seed, seat_number
from ohhell.web.games.schemas import GameSchema, NewMoveSchema, bots_level, new_seats
from ohhell.web.rules.schemas import DEFAULT_RULES, RulesSchema, house_rules
from ohhell.web.schemas import BodySchema, ResponseSchema
from ohhell.web.validation import InvalidRequest, excerpt

MAX_BOARDS = 10_000
MAX_BATCH = 1000
DEFAULT_BATCH = 256
DEFAULT_WAIT = 10

# Requests


class NewMatchSchema(BodySchema):
    entrants = new_seats(metadata=doc("One for each of `rules.players`. By default you, and bots."))
    rules = house_rules()
    level = bots_level()
    boards = Integer(1, MAX_BOARDS, metadata=doc("How many games' cards to deal; 100 by default."))
    duplicate = Boolean(
        metadata=doc(
            "Whether each board is played in every rotation of the entrants, as by default. That cancels "
            "much of the luck, but shows each entrant every hand: among strangers, send false."
        )
    )
    seed = Seed(metadata=doc("Fixes every board. By default random."))
    turn_seconds = Integer(
        1, MAX_TURN_SECONDS, metadata=doc("A clock. When it runs out, `random` makes that move.")
    )

    @post_load
    def _to_new_match(self, data: dict[str, Any], **_: Any) -> NewMatch:
        return NewMatch(data.pop("rules", DEFAULT_RULES), **data)


class PlaceRequestSchema(BodySchema):
    entrant = seat_number(metadata=doc("By default the first open place."))


class MatchMoveSchema(NewMoveSchema):
    game = Id("a game", required=True, metadata=doc("The game's id."))
    version = Integer(
        1, MAX_VERSION, required=True, metadata=doc("The version of the Game that you were given.")
    )


class _MoveInBatch(fields.Nested):
    """A move that cannot be read becomes its own result, and spoils no other."""

    def deserialize(self, value: Any, *args: Any, **kwargs: Any) -> SubmittedMove | MoveResult:
        try:
            read = self.schema.load(value)
        except ValidationError as error:
            game = value.get("game") if isinstance(value, dict) else None
            detail = str(InvalidRequest(error.messages))
            return MoveResult(excerpt(game) if isinstance(game, str) else None, "invalid_request", detail)
        return SubmittedMove(read["game"], read["move"], read["version"])


class TurnsRequestSchema(BodySchema):
    moves = List(
        _MoveInBatch(MatchMoveSchema),
        MAX_BATCH,
        metadata=doc("Your moves for the turns that you were given."),
    )
    limit = Integer(0, MAX_BATCH, metadata=doc(f"The most turns to take; {DEFAULT_BATCH} by default."))
    wait = WaitSeconds(metadata=doc(f"Seconds to wait if there is no turn yet; {DEFAULT_WAIT} by default."))

    @post_load
    def _add_defaults(self, data: dict[str, Any], **_: Any) -> dict[str, Any]:
        return {"moves": [], "limit": DEFAULT_BATCH, "wait": DEFAULT_WAIT} | data


# Responses


class EntrantSchema(ResponseSchema):
    kind = Enum(Kind, attribute="entrant.kind")
    name = fields.String(attribute="entrant.name", allow_none=True, metadata=doc("Null for an open place."))
    level = Enum(Level, attribute="entrant.level", allow_none=True, metadata=doc("For a bot."))


class StandingSchema(EntrantSchema):
    points_per_hand = fields.Float(
        attribute="figures.points_per_hand",
        allow_none=True,
        metadata=doc("This and the figures below count whole boards; null until there is one."),
    )
    margin = fields.Float(
        attribute="figures.margin",
        allow_none=True,
        metadata=doc("Points a hand over the mean of the others."),
    )
    margin_ci95 = fields.List(
        fields.Float(),
        attribute="figures.margin_ci95",
        allow_none=True,
        metadata=doc("`[low, high]`, over boards. Null until there are two."),
    )
    exact_rate = fields.Float(
        attribute="figures.exact_rate", allow_none=True, metadata=doc("The share of bids made.")
    )
    win_rate = fields.Float(
        attribute="figures.win_rate",
        allow_none=True,
        metadata=doc("The share of games won; a shared win is divided."),
    )
    timeouts = fields.Integer(attribute="entrant.timeouts", metadata=doc("Moves that `random` made for it."))


class MatchSchema(ResponseSchema):
    id = fields.String(attribute="match.id")
    status = Enum(MatchStatus, attribute="match.status")
    games_done = fields.Integer(attribute="match.games_done")
    games_total = fields.Integer(attribute="match.games_total")
    standings = fields.List(fields.Nested(StandingSchema), metadata=doc("In entrant order."))
    entrants = fields.List(fields.Nested(EntrantSchema))
    you = fields.Integer(allow_none=True, metadata=doc("Your place among the entrants."))
    rules = fields.Nested(RulesSchema, attribute="match.rules")
    boards = fields.Integer(attribute="match.boards")
    duplicate = fields.Boolean(attribute="match.duplicate")
    turn_seconds = fields.Integer(attribute="match.turn_seconds", allow_none=True)
    seed = fields.String(
        attribute="match.known_seed", allow_none=True, metadata=doc("Null until the match is over.")
    )
    seed_hash = fields.String(attribute="match.seed_hash", metadata=doc("The seed's SHA-256."))
    seed_chosen = fields.Boolean(
        attribute="match.seed_chosen",
        metadata=doc("Whether the creator chose the seed, and so can know every card."),
    )
    created_at = Timestamp(attribute="match.created_at")
    ended_at = Timestamp(attribute="match.ended_at", allow_none=True)


class CreatedMatchSchema(MatchSchema):
    tokens = fields.List(
        fields.String(allow_none=True),
        metadata=doc("By entrant, the token of each player that this call created."),
    )
    creator_token = fields.String(
        allow_none=True, metadata=doc("For a caller who sent no token: it can stop the match.")
    )


class MoveResultSchema(ResponseSchema):
    game = fields.String(allow_none=True, metadata=doc("Null if the move named none."))
    ok = fields.Boolean(metadata=doc("True also for a move that was made before."))
    code = fields.String(allow_none=True, metadata=doc("As an error's."))
    detail = fields.String(allow_none=True)


class TurnsSchema(ResponseSchema):
    results = fields.List(
        fields.Nested(MoveResultSchema), metadata=doc("One for each move handed in, in order.")
    )
    turns = YieldingList(
        fields.Nested(GameSchema), metadata=doc("Games in which it is your turn. Their `events` are empty.")
    )
    done = fields.Boolean(metadata=doc("Whether the match is over."))
