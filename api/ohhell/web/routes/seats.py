"""Sitting down, standing up, and playing again."""

from flask import Response

from ohhell.game.seats import Level
from ohhell.services import seating
from ohhell.services.rematch import ask_for_rematch
from ohhell.web.answers import Json
from ohhell.web.bodies.games import SeatChange, SeatRequest
from ohhell.web.context import house, token
from ohhell.web.operation_docs import Answer
from ohhell.web.resource import Resource, Token
from ohhell.web.routes.games import THE_GAME, answer_arrival, answer_visit
from ohhell.web.shapes.game import Game

seats = Resource("Seats", "Play with friends. A game's id is the invitation.")


@seats.post(
    "/v1/games/<id:id>/seats",
    THE_GAME,
    body=SeatRequest,
    token=Token.REQUIRED,
    refuses=["table_full", "seat_taken", "game_over", "forbidden"],
)
def take_seat(id: str, body: Json) -> Response:
    """Take an open seat

    If you are seated already you keep the seat that you have, so asking again is safe.
    """
    return answer_visit(seating.take_seat(house(), id, token(), body.get("seat")))


@seats.patch(
    "/v1/games/<id:id>/seats/<seat:seat>",
    THE_GAME,
    body=SeatChange,
    token=Token.REQUIRED,
    refuses=["not_seated", "forbidden", "seat_taken", "game_over"],
)
def change_seat(id: str, seat: int, body: Level | bool) -> Response:
    """Switch autoplay, or fill an open seat with a bot

    Autoplay is for your own seat. Any seated player may fill an open one.
    """
    if isinstance(body, Level):
        return answer_visit(seating.fill_with_bot(house(), id, token(), seat, body))
    return answer_visit(seating.set_autoplay(house(), id, token(), seat, body))


@seats.delete(
    "/v1/games/<id:id>/seats/<seat:seat>",
    THE_GAME,
    token=Token.REQUIRED,
    refuses=["not_seated", "forbidden", "game_over"],
)
def leave_seat(id: str, seat: int) -> Response:
    """Leave your seat

    While the game is waiting the seat reopens, and the game is abandoned if no player is left. Once it has
    begun the seat goes on autoplay, and stays yours to take back.
    """
    return answer_visit(seating.leave_seat(house(), id, token(), seat))


@seats.post(
    "/v1/games/<id:id>/rematch",
    Answer(Game, "The new game.", 201, headers=["Location"]),
    Answer(
        Game, "The new game, which someone asked for already. You are seated at it.", headers=["Location"]
    ),
    token=Token.REQUIRED,
    refuses=["not_seated", "forbidden", "game_not_over", "table_full", "game_over"],
)
def rematch(id: str) -> Response:
    """Play again at the same table

    Everyone who asks gets the same new game, which the old one names in `rematch_id`. It has a fresh random
    seed, and open seats for the other players. If it was abandoned, asking again makes another.
    """
    return answer_arrival(*ask_for_rematch(house(), id, token()))
