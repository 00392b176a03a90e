"""Bot-vs-bot matches."""

from collections.abc import Iterator, Sequence

from flask import Response

from ohhell.services.identity import identify
from ohhell.services.matches import exports, lifecycle
from ohhell.services.matches.standings import standings
from ohhell.services.matches.turns import Offer, Turns, take_turns
from ohhell.services.thinking import breathing
from ohhell.store import matches as stored
from ohhell.web import match_exports
from ohhell.web.answers import Json, answer, prefers
from ohhell.web.bodies.matches import (
    DEFAULT_BATCH,
    DEFAULT_WAIT,
    NewMatch,
    PlaceRequest,
    TurnsRequest,
    Unreadable,
)
from ohhell.web.context import house, token
from ohhell.web.limits import caller
from ohhell.web.match_exports import CSV, NDJSON
from ohhell.web.operation_docs import Answer
from ohhell.web.resource import Resource, Token
from ohhell.web.shapes import matches as shapes
from ohhell.web.shapes.game import show_game
from ohhell.web.waiters import waiting_room

matches = Resource("Matches", "Thousands of hands among your programs and the bots, with honest error bars.")

THE_MATCH = Answer(shapes.Match, "The match and its standings.")


def _show(match: stored.Match, player_id: str | None) -> Json:
    return shapes.show_match(match, standings(house(), match), match.place_of(player_id))


@matches.post(
    "/v1/matches",
    Answer(shapes.CreatedMatch, "The match, and its entrants' tokens.", 201, headers=["Location"]),
    body=NewMatch,
    token=Token.OPTIONAL,
)
def create_match(body: lifecycle.NewMatch) -> Response:
    """Create a match

    With a token you take the first `player` place. A match of bots alone runs by itself.
    """
    match, tokens, creator_token = lifecycle.create(house(), token(), body, caller())
    first_player = next((entrant.player_id for entrant in match.entrants if entrant.player_id), None)
    shown = _show(match, first_player) | {"tokens": tokens, "creator_token": creator_token}
    return answer(shown, 201, location=f"/v1/matches/{match.id}")


@matches.get("/v1/matches/<id:id>", THE_MATCH, token=Token.OPTIONAL)
def get_match(id: str) -> Response:
    """Read a match"""
    player = identify(house(), token())
    return answer(_show(lifecycle.find(house().db, id), player.id if player else None))


@matches.delete("/v1/matches/<id:id>", THE_MATCH, token=Token.REQUIRED, refuses=["forbidden"])
def stop_match(id: str) -> Response:
    """Stop a match

    For an entrant or the creator. Results so far stay, and games in progress are abandoned.
    """
    lifecycle.stop(house(), id, token())
    return get_match(id)


@matches.post(
    "/v1/matches/<id:id>/entrants",
    THE_MATCH,
    body=PlaceRequest,
    token=Token.REQUIRED,
    refuses=["table_full", "seat_taken", "game_over"],
)
def enter_match(id: str, body: Json) -> Response:
    """Take an open place

    You use your own token, so you need not trust the creator with it. Asking again is safe.
    """
    lifecycle.enter(house(), id, token(), body.get("entrant"))
    return get_match(id)


@matches.post(
    "/v1/matches/<id:id>/turns",
    Answer(shapes.Turns, "How each move fared, and your next turns."),
    body=TurnsRequest,
    token=Token.REQUIRED,
    refuses=["not_seated", "rate_limited"],
)
def play_turns(id: str, body: Json) -> Response:
    """Hand in moves and take the next turns

    An entrant's whole loop: call it until `done`. A refused move spoils no other, and sending a batch again
    is safe. A turn that you don't answer is handed out again.
    """
    moves, limit, wait = (
        body.get("moves", []),
        body.get("limit", DEFAULT_BATCH),
        body.get("wait", DEFAULT_WAIT),
    )
    offers = [move for move in moves if isinstance(move, Offer)]
    with waiting_room.place(house().settings, caller()):
        turns = take_turns(house(), id, token(), offers, limit, wait)
    now = house().now()
    games = [show_game(table, table.turn, now) for table in breathing(turns.tables)]
    return answer({"results": list(_results(moves, turns)), "turns": games, "done": turns.done})


def _results(moves: Sequence[Offer | Unreadable], turns: Turns) -> Iterator[Json]:
    refusals = iter(turns.refusals)
    for move in moves:
        refusal = move.refusal if isinstance(move, Unreadable) else next(refusals)
        code, detail = (refusal.code, str(refusal)) if refusal else (None, None)
        yield {"game": move.game_id, "ok": refusal is None, "code": code, "detail": detail}


@matches.get(
    "/v1/matches/<id:id>/games",
    Answer(
        None, "Its finished games.", as_text={NDJSON: "A Record a line.", CSV: "A row a game and entrant."}
    ),
    token=Token.OPTIONAL,
    refuses=["game_not_over"],
)
def export_match(id: str) -> Response:
    """Export the games of a match that is over

    As NDJSON, or as CSV for `Accept: text/csv`.
    """
    identify(house(), token())
    match = exports.ended_match(house(), id)
    if prefers(CSV, over=NDJSON):
        return Response(match_exports.as_csv(house(), match), mimetype=CSV)
    return Response(match_exports.as_ndjson(house(), match), mimetype=NDJSON)
