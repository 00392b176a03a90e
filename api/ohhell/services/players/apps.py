"""App keys, which give a backend limits of its own and make its players its own."""

import secrets

from ohhell.services.context import AppContext
from ohhell.services.errors import Refused, invalid
from ohhell.services.identity import hash_token, new_id
from ohhell.store import apps
from ohhell.store.apps import App
from ohhell.store.players import Player

DEFAULT_SCALE = 100


def create_app_key(ctx: AppContext, name: str, scale: int | None = None) -> tuple[App, str]:
    """The app, and its key, which is shown only once. A revoked app keeps its players under the new key."""
    key = f"ohh_app_{secrets.token_urlsafe(24)}"
    app = apps.insert(ctx.db, App(new_id(), name, scale or DEFAULT_SCALE, ctx.now()), hash_token(key), scale)
    if app is None:
        raise invalid("name", f"The app {name!r} has a key already. To replace it, revoke it first.")
    return app, key


def authenticate_app(ctx: AppContext, key: str, token: str | None) -> tuple[App, Player | None]:
    """The key's app, and the token's player if there is one."""
    found = apps.find_with_player(ctx.db, hash_token(key), hash_token(token) if token else None)
    if found is None:
        raise Refused("invalid_app_key", "That app key is not known here, or was revoked.")
    return found


def missing_app_key() -> Refused:
    return Refused("invalid_app_key", "Send 'X-App-Key: <key>'. The server's operator gives out keys.")
