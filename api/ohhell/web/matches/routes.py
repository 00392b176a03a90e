"""Bot-vs-bot matches."""

from flask import Response, request, url_for

from ohhell.services.matches import lifecycle
from ohhell.services.matches.exports import ended_match
from ohhell.services.matches.standings import MatchView, view_match
from ohhell.services.matches.turns import Turns, take_turns
from ohhell.web.auth import current_player, optional_player, token_optional, token_required
from ohhell.web.blueprint import LOCATION, Blueprint, Json, context, problems
from ohhell.web.limits import current_caller, rate_limited, waiters
from ohhell.web.matches.exports import CSV, NDJSON, as_csv, as_ndjson
from ohhell.web.matches.schemas import (
    CreatedMatchSchema,
    MatchSchema,
    NewMatchSchema,
    PlaceRequestSchema,
    TurnsRequestSchema,
    TurnsSchema,
)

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
def create_match(new: lifecycle.NewMatch) -> tuple[MatchView, Json]:
    """Create a match

    With a token you take the first `player` place. A match of bots alone runs by itself.
    """
    view = lifecycle.create(context(), new, optional_player(), current_caller())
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

    For an entrant or the creator. Results so far stay, and games in progress are abandoned.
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
def play_turns(body: Json, id: str) -> Turns:
    """Hand in moves and take the next turns

    An entrant's whole loop: call it until `done`. A refused move spoils no other, and sending a batch again
    is safe. A turn that you don't answer is handed out again.
    """
    with waiters.admit(context().settings, current_caller()):
        return take_turns(context(), id, current_player(), **body)


@blp.get("/matches/<id:id>/games")
@rate_limited("reviews and exports")
@token_optional
@blp.response(
    200,
    {"type": "string", "description": "A Record a line."},
    content_type=NDJSON,
    description="Its finished games.",
)
@blp.alt_response(
    200,
    schema={"type": "string", "description": "A row a game and entrant."},
    content_type=CSV,
    description="Its finished games.",
)
@problems("game_not_over")
def export_match(id: str) -> Response:
    """Export the games of a match that is over

    As NDJSON, or as CSV for `Accept: text/csv`.
    """
    match = ended_match(context(), id)
    if request.accept_mimetypes.best_match([NDJSON, CSV]) == CSV:
        return Response(as_csv(context(), match), mimetype=CSV)
    return Response(as_ndjson(context(), match), mimetype=NDJSON)
