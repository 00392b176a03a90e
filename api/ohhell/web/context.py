"""What a route needs to know of its request: the house, and who is calling."""

from wsgiref.types import WSGIEnvironment

from flask import Flask, current_app, request

from ohhell.services.errors import Refused
from ohhell.services.house import House


def house_of(app: Flask) -> House:
    found: House = app.extensions["house"]
    return found


def house() -> House:
    return house_of(current_app)


def token() -> str | None:
    return bearer_token(request.environ)


def bearer_token(environ: WSGIEnvironment) -> str | None:
    match environ.get("HTTP_AUTHORIZATION", "").split():
        case []:
            return None
        case [scheme, str(credential)] if scheme.lower() == "bearer":
            return credential
    raise Refused("invalid_token", "The Authorization header must read 'Bearer <token>'.")
