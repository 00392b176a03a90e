"""The express lane. Most requests are a move as a program writes it, and Flask would be a third of its cost.

Such a move is answered here, exactly as the route `make_move` would answer it. All else goes on to Flask.
"""

import io
import re
from collections.abc import Iterable
from contextlib import suppress
from wsgiref.types import StartResponse, WSGIEnvironment

import orjson
from flask import Flask

from ohhell.game.cards import Move
from ohhell.services import moves
from ohhell.services.errors import Refused
from ohhell.web.access import name_route
from ohhell.web.answers import JSON
from ohhell.web.bodies.games import read_plain_move
from ohhell.web.bodies.parser import parse
from ohhell.web.context import bearer_token, house_of
from ohhell.web.paths import ID_PATTERN
from ohhell.web.shapes.game import show_visit

_PATH = re.compile(f"/v1/games/({ID_PATTERN})/moves")
_SHORT_LENGTHS = {str(length): length for length in range(1, 100)}


class Express:
    def __init__(self, app: Flask) -> None:
        self._app, self._flask, self._house = app, app.wsgi_app, house_of(app)

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        path = _PATH.fullmatch(environ["PATH_INFO"]) if environ["REQUEST_METHOD"] == "POST" else None
        if not path or not (plain := _read_move(environ)):
            return self._flask(environ, start_response)
        try:
            visit = moves.make_move(self._house, path[1], bearer_token(environ), *plain)
            body = orjson.dumps(show_visit(visit, self._house.now()))
        except Exception as error:
            with self._app.request_context(environ):
                return self._app.finalize_request(self._app.handle_user_exception(error))(
                    environ, start_response
                )
        name_route(environ, "/v1/games/{id}/moves", path[1])
        start_response("200 OK", [("Content-Type", JSON), ("Content-Length", str(len(body)))])
        return [body]


def _read_move(environ: WSGIEnvironment) -> tuple[Move, int | None] | None:
    """What it reads of the body it puts back, for Flask to read again."""
    if length := _SHORT_LENGTHS.get(environ.get("CONTENT_LENGTH", "")):
        stream, environ["wsgi.input"] = environ["wsgi.input"], io.BytesIO()
        with suppress(OSError, Refused):
            environ["wsgi.input"] = io.BytesIO(body := stream.read(length))
            return read_plain_move(parse(body)) if len(body) == length else None
    return None
