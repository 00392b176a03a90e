"""Creating a game, sitting at it and moving in it."""

from typing import Any

from marshmallow import ValidationError, post_load

from ohhell.game.cards import SUIT_OF, Move
from ohhell.game.rules import MAX_PLAYERS
from ohhell.game.seats import Kind, Level
from ohhell.services import new_games
from ohhell.services.lineup import Wanted
from ohhell.web.bodies import game_fields
from ohhell.web.bodies.base import Body, the_one_of
from ohhell.web.bodies.fields import Choice, Many, Part, Switch, Whole
from ohhell.web.bodies.game_fields import MAX_BID, MAX_VERSION, CardField, Name, Seed, seat_number
from ohhell.web.bodies.rules import DEFAULT_RULES, house_rules


class NewSeat(Body):
    kind = Choice("By default `bot` if there is a `level`, else `player`.", Kind)
    name = Name("For a bot, or for a player that this call creates.")
    level = Choice("For a bot.", Level)

    @post_load
    def _to_wanted(self, data: dict[str, Any], **_: Any) -> Wanted:
        wanted = Wanted(data.pop("kind", Kind.BOT if "level" in data else Kind.PLAYER), **data)
        if wanted.level and wanted.kind is not Kind.BOT:
            raise ValidationError(f"Only a bot has a level, and this seat's kind is {wanted.kind}.", "level")
        if wanted.name and wanted.kind is Kind.OPEN:
            raise ValidationError("An open seat gets the name of whoever takes it.", "name")
        return wanted


def lineup(doc: str) -> Many:
    # Longer than any table, so that the refusal can say what would fit these rules.
    return Many(doc, Part("", NewSeat), most=MAX_PLAYERS * 4)


def bots_level() -> Choice:
    return Choice("The level of every bot that names none; `medium` by default.", Level)


class NewGame(Body):
    rules = house_rules()
    level = bots_level()
    seats = lineup("One for each of `rules.players`. By default you, at seat 0, and bots.")
    seed = Seed(
        "Fixes the deals, and is shown to the whole table. By default random, and secret until the end."
    )
    first_dealer = seat_number("By default it follows from the seed.")
    auto_bots = Switch("Whether bots move by themselves, as by default, or wait for `bot-turns`.")
    turn_seconds = game_fields.turn_seconds("A clock. When it runs out, a bot makes that move.")

    @post_load
    def _to_new_game(self, data: dict[str, Any], **_: Any) -> new_games.NewGame:
        return new_games.NewGame(data.pop("rules", DEFAULT_RULES), **data)


class NewMove(Body):
    bid = game_fields.bid("The tricks that you will take. Send this or `card`.")
    card = CardField("`10h`, `HT` and `Q♠` are understood too.")
    version = game_fields.version("The version that you saw. With it, sending the move again is safe.")

    @post_load
    def _choose_move(self, data: dict[str, Any], **_: Any) -> dict[str, Any]:
        return data | {"move": the_one_of(data, ("bid", "card"))}


def read_plain_move(data: Any, other_fields: int = 0) -> tuple[Move, int | None] | None:
    """A move and its version if they are just as the document has them, far sooner than `NewMove` reads."""
    if type(data) is not dict:
        return None
    bid, card, version = data.get("bid"), data.get("card"), data.get("version")
    if len(data) != 1 + (version is not None) + other_fields:
        return None
    if version is not None and not (type(version) is int and 1 <= version <= MAX_VERSION):
        return None
    if type(bid) is int and 0 <= bid <= MAX_BID:
        return bid, version
    return (card, version) if type(card) is str and card in SUIT_OF else None


class BotTurns(Body):
    max_moves = Whole("By default, until a player is on turn or the game ends.", 1, 1_000_000)
    version = game_fields.version("The version that you saw. With it, sending the request again is safe.")


class SeatRequest(Body):
    seat = seat_number("By default the first open seat.")


class SeatChange(Body):
    autoplay = Switch("True hands your own seat to a bot; false takes it back. Send this or `level`.")
    level = Choice("Fills an open seat with a bot.", Level)

    @post_load
    def _choose_change(self, data: dict[str, Any], **_: Any) -> Any:
        return the_one_of(data, ("autoplay", "level"))
