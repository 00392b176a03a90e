"""Ids, tokens and seeds that nobody can guess, and the players that tokens name."""

import secrets
from base64 import b32encode
from hashlib import sha256
from typing import NamedTuple

from ohhell.services.callers import Caller
from ohhell.services.context import AppContext
from ohhell.services.errors import Refused
from ohhell.store import players
from ohhell.store.database import Sql
from ohhell.store.players import Player


class NewPlayer(NamedTuple):
    """A player not yet stored, with the token that is shown only once."""

    player: Player
    token: str

    def store(self, sql: Sql) -> None:
        players.insert(sql, self.player, hash_token(self.token))


def new_id() -> str:
    """120 bits as letters and digits, which are safe in a URL and on a command line."""
    return b32encode(secrets.token_bytes(15)).decode().lower()


def new_seed() -> str:
    return secrets.token_hex(16)


def new_player(ctx: AppContext, name: str | None, caller: Caller) -> NewPlayer:
    player = Player(new_id(), name or f"Guest {1000 + secrets.randbelow(9000)}", ctx.now(), caller.app_id)
    return NewPlayer(player, f"ohh_{secrets.token_urlsafe(24)}")


def hash_token(token: str) -> bytes:
    return sha256(token.encode()).digest()


def authenticate(ctx: AppContext, token: str) -> Player:
    player = players.find(ctx.db, hash_token(token))
    if player is None:
        raise unknown_token()
    return player


def missing_token() -> Refused:
    return Refused("token_required", "Send 'Authorization: Bearer <token>'. POST /v1/players gives a token.")


def unknown_token() -> Refused:
    return Refused("invalid_token", "That token is not known here. POST /v1/players gives a new one.")
