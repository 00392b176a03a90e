"""Hints, and the review of a game."""

from flask import Response

from ohhell.game.position import Position
from ohhell.game.seats import Level
from ohhell.services import advice as service
from ohhell.services.thinking import thinking_for
from ohhell.web.answers import Json, answer
from ohhell.web.bodies.advice import AdviceRequest, advisers_level
from ohhell.web.bodies.base import Query
from ohhell.web.bodies.fields import Whole
from ohhell.web.context import house, token
from ohhell.web.limits import caller
from ohhell.web.operation_docs import Answer
from ohhell.web.resource import Resource, Token
from ohhell.web.routes.games import OFF_TURN
from ohhell.web.shapes.advice import Advice, Review, show_advice, show_review

advice = Resource("Advice", "What a bot would do, and what your moves cost.")

THE_ADVICE = Answer(Advice, "The level's move, and what every legal move is worth.")


@advice.post("/v1/advice", THE_ADVICE, body=AdviceRequest)
def get_advice(body: tuple[Position, Level]) -> Response:
    """Get advice on any position

    Stores nothing. It works out whose turn it is, and refuses a position that cannot arise, with the reason.
    """
    with thinking_for(caller()):
        return answer(show_advice(service.advise(*body)))


class AdviceQuery(Query):
    level = advisers_level()


@advice.get(
    "/v1/games/<id:id>/advice",
    THE_ADVICE,
    query=AdviceQuery,
    token=Token.REQUIRED,
    refuses=[*OFF_TURN, "forbidden"],
)
def get_game_advice(id: str, query: Json) -> Response:
    """Get advice on my turn

    It is `forbidden` in a ranked Daily.
    """
    level = query.get("level", service.DEFAULT_LEVEL)
    with thinking_for(caller()):
        return answer(show_advice(service.advise_in_game(house(), id, token(), level)))


class ReviewQuery(Query):
    limit = Whole("The most mistakes to give.", 1, 200, load_default=10)


@advice.get(
    "/v1/games/<id:id>/review",
    Answer(Review, "Your costliest moves, with the better move and what it cost."),
    query=ReviewQuery,
    token=Token.REQUIRED,
    refuses=["not_seated", "game_not_over"],
)
def get_review(id: str, query: Json) -> Response:
    """Review my finished game"""
    with thinking_for(caller()):
        return answer(show_review(service.review(house(), id, token(), query["limit"])))
