"""Bearer tokens. A decorator both checks the token and documents it; the view asks only for the player."""

from functools import wraps
from typing import Any

from flask import g, request

from ohhell.services.errors import Refused
from ohhell.services.identity import authenticate, missing_token
from ohhell.store.players import Player
from ohhell.web.blueprint import Blueprint, View, context, problems


def token_required(view: View) -> View:
    """The view may call `current_player`."""
    return _authenticated(view, required=True)


def token_optional(view: View) -> View:
    """The view may call `optional_player`. A token that is sent must still be a good one."""
    return _authenticated(view, required=False)


def current_player() -> Player:
    player: Player = g.player
    return player


def optional_player() -> Player | None:
    player: Player | None = g.player
    return player


def bearer_token() -> str | None:
    match request.headers.get("Authorization", "").split():
        case []:
            return None
        case [scheme, token] if scheme.lower() == "bearer":
            return token
    raise Refused("invalid_token", "The Authorization header must read 'Bearer <token>'.")


def _authenticated(view: View, required: bool) -> View:
    @wraps(view)
    def wrapper(*args: Any, **kwargs: Any) -> Any:
        token = bearer_token()
        if token is None and required:
            raise missing_token()
        g.player = None if token is None else authenticate(context(), token)
        return view(*args, **kwargs)

    codes = ["token_required", "invalid_token"] if required else ["invalid_token"]
    security: list[dict[str, list[str]]] = [{"token": []}] if required else [{}, {"token": []}]
    return problems(*codes)(Blueprint.doc(security=security)(wrapper))
