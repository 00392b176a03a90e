"""Creating a match, entering it, and handing in moves."""

from typing import Any, NamedTuple

from marshmallow import ValidationError, post_load

from ohhell.services.errors import Refused
from ohhell.services.matches import lifecycle
from ohhell.services.matches.turns import Offer
from ohhell.web.bodies import game_fields
from ohhell.web.bodies.base import Body
from ohhell.web.bodies.faults import Invalid, shown
from ohhell.web.bodies.fields import Many, Part, Switch, Wait, Whole
from ohhell.web.bodies.game_fields import GameId, Seed, seat_number
from ohhell.web.bodies.games import NewMove, bots_level, lineup, read_plain_move
from ohhell.web.bodies.rules import DEFAULT_RULES, house_rules

MAX_BOARDS = 10_000
MAX_BATCH = 1000
DEFAULT_BATCH = 256
DEFAULT_WAIT = 10


class NewMatch(Body):
    entrants = lineup("One for each of `rules.players`. By default you, and bots.")
    rules = house_rules()
    level = bots_level()
    boards = Whole("How many games' cards to deal; 100 by default.", 1, MAX_BOARDS)
    duplicate = Switch(
        "Whether each board is played in every rotation of the entrants, as by default. That cancels much of "
        "the luck, but shows each entrant every hand: among strangers, send false."
    )
    seed = Seed("Fixes every board. By default random.")
    turn_seconds = game_fields.turn_seconds("A clock. When it runs out, `random` makes that move.")

    @post_load
    def _to_new_match(self, data: dict[str, Any], **_: Any) -> lifecycle.NewMatch:
        return lifecycle.NewMatch(data.pop("rules", DEFAULT_RULES), **data)


class PlaceRequest(Body):
    entrant = seat_number("By default the first open place.")


_GAME = GameId("The game's id.")


class MatchMove(NewMove):
    game = _GAME
    version = game_fields.version("The version of the Game that you were given.", required=True)


class Unreadable(NamedTuple):
    game_id: str | None
    refusal: Refused


class _OfferOrUnreadable(Part):
    """A move that cannot be read is refused alone, and spoils no other."""

    def deserialize(self, value: Any, *args: Any, **kwargs: Any) -> Offer | Unreadable:
        plain = read_plain_move(value, other_fields=1)
        if plain and plain[1] and (game_id := _GAME.read(value.get("game"))):
            return Offer(game_id, plain[0], plain[1])
        try:
            read = self.schema.load(value)
        except ValidationError as error:
            game = value.get("game") if isinstance(value, dict) else None
            refusal = Refused("invalid_request", str(Invalid(error.messages)))
            return Unreadable(shown(game) if isinstance(game, str) else None, refusal)
        return Offer(read["game"], read["move"], read["version"])


class TurnsRequest(Body):
    moves = Many(
        "Your moves for the turns that you were given.", _OfferOrUnreadable("", MatchMove), MAX_BATCH
    )
    limit = Whole(f"The most turns to take; {DEFAULT_BATCH} by default.", 0, MAX_BATCH)
    wait = Wait(f"Seconds to wait if there is no turn yet; {DEFAULT_WAIT} by default.")
