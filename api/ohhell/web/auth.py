"""Bearer tokens and app keys.

A decorator both checks a credential and documents it; the view asks only for the player or the app.
"""

from functools import wraps
from typing import Any

from flask import Flask, g, request

from ohhell.services.errors import Refused
from ohhell.services.identity import find_player, missing_token, unknown_token
from ohhell.services.limits import cpu_share
from ohhell.services.players.apps import authenticate_app, missing_app_key
from ohhell.store.apps import App
from ohhell.store.players import Player
from ohhell.web.blueprint import Blueprint, View, context, problems

API_PREFIX = "/v1/"  # every route under it takes an app key


def init_app(app: Flask) -> None:
    app.before_request(_authenticate_app)


def token_required(view: View) -> View:
    """The view may call `current_player`."""
    return _authenticated(view, required=True)


def token_optional(view: View) -> View:
    """The view may call `optional_player`. A token that is sent must still be a good one."""
    return _authenticated(view, required=False)


def app_required(view: View) -> View:
    """The view may call `current_app_id`."""

    @wraps(view)
    def wrapper(*args: Any, **kwargs: Any) -> Any:
        if optional_app() is None:
            raise missing_app_key()
        return view(*args, **kwargs)

    documented: View = Blueprint.doc(security=[{"appKey": []}])(wrapper)
    return documented


def current_app_id() -> str:
    app: App = g.app
    return app.id


def optional_app() -> App | None:
    app: App | None = g.get("app")
    return app


def current_player() -> Player:
    player: Player = g.player
    return player


def optional_player() -> Player | None:
    player: Player | None = g.get("player")
    return player


def bearer_token() -> str | None:
    token = sent_token()
    if token is None and request.headers.get("Authorization", "").strip():
        raise Refused("invalid_token", "The Authorization header must read 'Bearer <token>'.")
    return token


def sent_token() -> str | None:
    words = request.headers.get("Authorization", "").split()
    return words[1] if len(words) == 2 and words[0].lower() == "bearer" else None


def _authenticate_app() -> None:
    """One statement finds the app and the token's player. A route that takes no token ignores the player."""
    key = request.headers.get("X-App-Key")
    if key is not None and request.url_rule and request.path.startswith(API_PREFIX):
        g.app, g.token_player = authenticate_app(context(), key.strip(), sent_token())


def _authenticated(view: View, required: bool) -> View:
    @wraps(view)
    def wrapper(*args: Any, **kwargs: Any) -> Any:
        if token := bearer_token():
            g.player = g.token_player if optional_app() else find_player(context(), token)
            if g.player is None:
                raise unknown_token()
            if (caller := cpu_share.metered_caller()).app_id:
                cpu_share.start(caller.for_player(g.player.id))
        elif required:
            raise missing_token()
        return view(*args, **kwargs)

    codes = ["token_required", "invalid_token"] if required else ["invalid_token"]
    security: list[dict[str, list[str]]] = [{"token": []}] if required else [{}, {"token": []}]
    return problems(*codes)(Blueprint.doc(security=security)(wrapper))
