"""Anonymous players."""

from functools import partial
from operator import attrgetter

from flask import Response
from webargs.fields import DelimitedList

from ohhell.services import players as service
from ohhell.services.table import Status
from ohhell.web.answers import Json, answer, no_content, page
from ohhell.web.bodies.base import Body, Query
from ohhell.web.bodies.fields import Choice, Cursor, page_size
from ohhell.web.bodies.game_fields import Name
from ohhell.web.context import house, token
from ohhell.web.operation_docs import Answer
from ohhell.web.resource import Resource, Token
from ohhell.web.shapes.players import CreatedPlayer, MyGamePage, Player, show_my_game, show_player

players = Resource("Players", "A player is a name and a token: no account, no password.")


class NewPlayer(Body):
    name = Name("By default one like `Guest 4821`.")


@players.post(
    "/v1/players",
    Answer(CreatedPlayer, "The player, with its token.", 201, headers=["Location"]),
    body=NewPlayer,
)
def create_player(body: Json) -> Response:
    """Create a player"""
    player, its_token = service.create_player(house(), body.get("name"))
    return answer({"id": player.id, "name": player.name, "token": its_token}, 201, location="/v1/players/me")


@players.get("/v1/players/me", Answer(Player, "You."), token=Token.REQUIRED)
def get_me() -> Response:
    """Read my name and statistics"""
    return answer(show_player(service.profile(house(), token())))


class PlayerChange(Body):
    name = Name("Shown at every table and on every leaderboard, past ones too.")


@players.patch("/v1/players/me", Answer(Player, "You."), body=PlayerChange, token=Token.REQUIRED)
def rename_me(body: Json) -> Response:
    """Change my name"""
    if "name" in body:
        service.rename(house(), token(), body["name"])
    return get_me()


@players.delete("/v1/players/me", Answer(None, "You are forgotten.", 204), token=Token.REQUIRED)
def forget_me() -> Response:
    """Forget me

    Deletes your name, token, statistics and ranks. Your games stay for the others at the table, and those in
    progress go on autoplay.
    """
    service.forget(house(), token())
    return no_content()


class MyGamesQuery(Query):
    status = DelimitedList(Choice("", Status), metadata={"description": "Only games with one of these."})
    limit = page_size(default=50, most=200)
    cursor = Cursor(10**18 - 1)


@players.get(
    "/v1/players/me/games", Answer(MyGamePage, "Newest first."), query=MyGamesQuery, token=Token.REQUIRED
)
def list_my_games(query: Json) -> Response:
    """List my games

    A match's games are left out.
    """
    (before,), limit = query.get("cursor", [None]), query["limit"]
    found = service.my_games(house(), token(), query.get("status", []), before, limit + 1)
    return answer(page(found, limit, partial(show_my_game, now=house().now()), attrgetter("seating")))
