"""Creating, reading and playing a game."""

from hashlib import sha256

from flask import Response, request

from ohhell.services import history, moves, new_games, visits, waiting
from ohhell.services.thinking import thinking_for
from ohhell.services.visits import Visit
from ohhell.web.answers import Json, answer
from ohhell.web.bodies.base import Query
from ohhell.web.bodies.fields import Wait
from ohhell.web.bodies.game_fields import version
from ohhell.web.bodies.games import BotTurns, NewGame, NewMove
from ohhell.web.context import house, token
from ohhell.web.limits import caller
from ohhell.web.operation_docs import Answer
from ohhell.web.resource import Resource, Token
from ohhell.web.shapes.game import CreatedGame, Game, LegalBids, LegalCards, show_visit, show_you
from ohhell.web.shapes.hands import Scorepad, show_row
from ohhell.web.shapes.record import Record, show_record
from ohhell.web.waiters import waiting_room

games = Resource("Games", "Create a game, see it from your seat, and play it.")

THE_GAME = Answer(Game, "The game as you now see it, with the events that this caused.")
OFF_TURN = ("not_seated", "not_your_turn", "wrong_phase", "game_over")
ILLEGAL = ("barred_bid", "bid_out_of_range", "card_not_held", "must_follow_suit", "must_trump")


def answer_visit(visit: Visit) -> Response:
    return answer(show_visit(visit, house().now()))


def answer_arrival(visit: Visit, is_new: bool, **more: object) -> Response:
    """For a call that makes a game, or finds the one that it would have made."""
    game = show_visit(visit, house().now()) | more
    return answer(game, 201 if is_new else 200, location=f"/v1/games/{game['id']}")


@games.post(
    "/v1/games",
    Answer(CreatedGame, "The game as its first player sees it.", 201, headers=["Location"]),
    body=NewGame,
    token=Token.OPTIONAL,
)
def create_game(body: new_games.NewGame) -> Response:
    """Create a game

    `{}` seats you at 0 against three medium bots. With a token you take the first `player` seat; every other
    `player` seat gets a new player, whose token is in `tokens`.
    """
    visit, tokens = new_games.create_game(house(), token(), body, caller())
    return answer_arrival(visit, is_new=True, tokens=tokens)


class GameQuery(Query):
    since = version("Include the events after this version.", low=0)
    wait = Wait("Seconds to wait for a version above `since`, or above the present one.")


@games.get(
    "/v1/games/<id:id>",
    Answer(Game, "The game as you see it. Without a seat, as a spectator does.", headers=["ETag"]),
    Answer(None, "It is as `If-None-Match` has it.", 304),
    query=GameQuery,
    token=Token.OPTIONAL,
    refuses=["rate_limited"],
)
def get_game(id: str, query: Json) -> Response:
    """Read a game

    With `since` and `wait` this is a long-poll: it answers 200 when the game changes or the time is up.
    """
    if query.get("wait"):
        with waiting_room.place(house().settings, caller()):
            visit = waiting.look_when_past(house(), id, token(), query.get("since"), query["wait"])
    else:
        visit = visits.look(house(), id, token())
    visit.seen = query.get("since", visit.seen)
    response = answer_visit(visit)
    response.set_etag(etag := sha256(response.get_data()).hexdigest()[:32])
    if request.if_none_match.contains_weak(etag) and not query.get("wait"):
        response.status_code = 304
    return response


@games.get(
    "/v1/games/<id:id>/legal-bids",
    Answer(LegalBids, "Your bids, with the barred one flagged."),
    token=Token.REQUIRED,
    refuses=["not_seated"],
)
def get_legal_bids(id: str) -> Response:
    """List your legal bids"""
    return _answer_legal(id, "legal_bids", "barred_bid")


@games.get(
    "/v1/games/<id:id>/legal-cards",
    Answer(LegalCards, "The cards that you may play."),
    token=Token.REQUIRED,
    refuses=["not_seated"],
)
def get_legal_cards(id: str) -> Response:
    """List your legal cards"""
    return _answer_legal(id, "legal_cards")


def _answer_legal(game_id: str, *fields: str) -> Response:
    visit = visits.look(house(), game_id, token())
    table, you = visit.table, show_you(visit.table, visit.require_seat())
    return answer({"version": table.version, "turn": table.turn} | {field: you[field] for field in fields})


@games.post(
    "/v1/games/<id:id>/moves",
    THE_GAME,
    body=NewMove,
    token=Token.REQUIRED,
    refuses=[*OFF_TURN, *ILLEGAL, "stale_version"],
)
def make_move(id: str, body: Json) -> Response:
    """Bid or play a card

    Bots below `expert` reply within the request. If this very move was already made at `version`, the answer
    is 200 with the events since, and nothing is made twice; if another was, it is `stale_version`.
    """
    return answer_visit(moves.make_move(house(), id, token(), body["move"], body.get("version")))


@games.post(
    "/v1/games/<id:id>/bot-turns",
    THE_GAME,
    body=BotTurns,
    token=Token.OPTIONAL,
    refuses=["token_required", "not_seated", "stale_version", "rate_limited"],
)
def run_bot_turns(id: str, body: Json) -> Response:
    """Run the bots' turns

    Needs a seated player's token, or none in a game of bots alone. With no bot on turn there are no events.
    It stops after about two seconds: ask again while `turn` is a bot's.
    """
    with thinking_for(caller()):
        visit = moves.run_bot_turns(house(), id, token(), body.get("max_moves"), body.get("version"))
    return answer_visit(visit)


@games.get("/v1/games/<id:id>/scorepad", Answer(Scorepad, "A row a hand."), token=Token.OPTIONAL)
def get_scorepad(id: str) -> Response:
    """Read the score pad"""
    table = visits.look(house(), id, token()).table
    return answer({"hands": [show_row(hand, game.scores) for hand, game in history.hands(table)]})


@games.get(
    "/v1/games/<id:id>/record",
    Answer(Record, "The rules, the seed, and every deal and move."),
    token=Token.OPTIONAL,
    refuses=["game_not_over"],
)
def get_record(id: str) -> Response:
    """Read a finished game, whole

    A match's games are withheld until the match is over.
    """
    table = visits.look(house(), id, token()).table
    history.check_record_is_open(table)
    return answer(show_record(table, house().now()))
