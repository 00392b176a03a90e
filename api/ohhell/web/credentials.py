"""Reading the headers that say who is calling. auth.py checks what they say."""

from flask import request
from marshmallow import ValidationError

from ohhell.services.errors import Refused, invalid
from ohhell.web.game_fields import AppUser
from ohhell.web.validation import InvalidRequest

APP_KEY, APP_USER = "X-App-Key", "X-App-User"

_APP_USER_FIELD = AppUser()


def bearer_token() -> str | None:
    token = sent_token()
    if token is None and _has_authorization():
        raise Refused("invalid_token", "The Authorization header must read 'Bearer <token>'.")
    return token


def sent_token() -> str | None:
    words = request.headers.get("Authorization", "").split()
    return words[1] if len(words) == 2 and words[0].lower() == "bearer" else None


def app_key() -> str | None:
    key = request.headers.get(APP_KEY)
    return key and key.strip()


def app_user() -> str | None:
    if (sent := request.headers.get(APP_USER)) is None:
        return None
    if _has_authorization():
        raise invalid(APP_USER, f"Send {APP_USER} or a token, not both.", "conflict")
    try:
        return _APP_USER_FIELD.deserialize(sent.encode("latin-1").decode())  # WSGI gives bytes as Latin-1
    except UnicodeError:
        raise invalid(APP_USER, f"{APP_USER} must be UTF-8.") from None
    except ValidationError as error:
        raise InvalidRequest({APP_USER: error.messages}) from None


def _has_authorization() -> bool:
    return bool(request.headers.get("Authorization", "").strip())
