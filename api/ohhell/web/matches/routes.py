"""Bot-vs-bot matches."""

from flask import Response, url_for

from ohhell.services.matches import lifecycle
from ohhell.services.matches.exports import ended_match, finished_games, latest_games
from ohhell.services.matches.standings import MatchView, view_match
from ohhell.services.matches.turns import Turns, TurnsRequest, take_turns
from ohhell.web.auth import current_player, optional_player, token_optional, token_required
from ohhell.web.blueprint import LOCATION, Blueprint, Json, context, problems
from ohhell.web.callers import current_caller
from ohhell.web.idempotency import idempotent
from ohhell.web.limits import rate_limited, waiters
from ohhell.web.matches.exports import export, exports_games, page_of_results
from ohhell.web.matches.schemas import (
    CreatedMatchSchema,
    ExportQuerySchema,
    GameResultPageSchema,
    MatchPageSchema,
    MatchSchema,
    MyMatchesQuerySchema,
    NewMatchSchema,
    PlaceRequestSchema,
    ResultsQuerySchema,
    TurnsRequestSchema,
    TurnsSchema,
)
from ohhell.web.schemas import page_of

blp = Blueprint(
    "Matches",
    __name__,
    url_prefix="/v1",
    description="Thousands of hands among your programs and the bots, with honest error bars.",
)

THE_MATCH = "The match and its standings."


@blp.post("/matches")
@rate_limited("new matches")
@token_optional
@blp.arguments(NewMatchSchema)
@blp.response(201, CreatedMatchSchema, description="The match, and its entrants' tokens.", headers=LOCATION)
@idempotent(
    repeat=lambda earlier, _: _created(lifecycle.repeat_creation(context(), earlier, optional_player()))
)
def create_match(new: lifecycle.NewMatch) -> tuple[MatchView, Json]:
    """Create a match

    With a token you take the first `player` place. A match of bots alone runs by itself.
    """
    return _created(lifecycle.create(context(), new, optional_player(), current_caller()))


def _created(view: MatchView) -> tuple[MatchView, Json]:
    return view, {"Location": url_for(".get_match", id=view.match.id)}


@blp.get("/matches/<id:id>")
@token_optional
@blp.response(200, MatchSchema, description=THE_MATCH)
def get_match(id: str) -> MatchView:
    """Read a match"""
    return _view(id)


@blp.delete("/matches/<id:id>")
@token_required
@blp.response(200, MatchSchema, description=THE_MATCH)
@problems("forbidden")
def stop_match(id: str) -> MatchView:
    """Stop a match

    For an entrant or the creator. Results so far stay. A game in progress is abandoned, or deleted if no
    outside entrant has moved in it.
    """
    lifecycle.stop(context(), id, current_player())
    return _view(id)


@blp.post("/matches/<id:id>/entrants")
@token_required
@blp.arguments(PlaceRequestSchema)
@blp.response(200, MatchSchema, description=THE_MATCH)
@problems("table_full", "seat_taken", "game_over")
def enter_match(body: Json, id: str) -> MatchView:
    """Take an open place

    You use your own token, so you need not trust the creator with it. Asking again is safe.
    """
    lifecycle.enter(context(), id, current_player(), body.get("entrant"))
    return _view(id)


def _view(match_id: str) -> MatchView:
    player = optional_player()
    return view_match(context(), lifecycle.find(context().db, match_id), player.id if player else None)


@blp.post("/matches/<id:id>/turns")
@token_required
@blp.arguments(TurnsRequestSchema)
@blp.response(200, TurnsSchema, description="How each move fared, and your next turns.")
@problems("not_seated", "rate_limited")
def play_turns(asked: TurnsRequest, id: str) -> Turns:
    """Hand in moves and take the next turns

    An entrant's whole loop: call it until `done`. A refused move spoils no other, and sending a batch again
    is safe. A turn that you don't answer is handed out again.
    """
    with waiters.admit(context().settings, current_caller()):
        return take_turns(context(), lifecycle.find(context().db, id), current_player(), asked)


@blp.get("/matches/<id:id>/games")
@rate_limited("reviews and exports")
@token_optional
@blp.arguments(ExportQuerySchema, location="query")
@exports_games(blp)
@problems("game_not_over")
def export_match(query: Json, id: str) -> Response:
    """Export the games of a match that is over"""
    return export(finished_games(context(), ended_match(context(), id)), query.get("format"))


@blp.get("/matches/<id:id>/results")
@token_optional
@blp.arguments(ResultsQuerySchema, location="query")
@blp.response(200, GameResultPageSchema, description="The last dealt first.")
@problems("game_not_over")
def list_match_results(query: Json, id: str) -> Json:
    """List the finished games of a match that is over

    `GET /v1/games/{id}/record` has the cards and moves of each.
    """
    match, limit = ended_match(context(), id), query["limit"]
    return page_of_results(latest_games(context(), match, None, query.get("cursor"), limit + 1), limit)


@blp.get("/players/me/matches")
@token_required
@blp.arguments(MyMatchesQuerySchema, location="query")
@blp.response(200, MatchPageSchema, description="Newest first.")
def list_my_matches(query: Json) -> Json:
    """List my matches

    Those that I created or entered.
    """
    (before,), limit = query.get("cursor", [None]), query["limit"]
    found = lifecycle.my_matches(context(), current_player(), before, limit + 1)
    page = page_of(found, limit, lambda numbered: numbered[0])
    return page | {"items": [view for _, view in page["items"]]}
