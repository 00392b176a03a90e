"""The Idempotency-Key header, on the routes that create something."""

import json
from collections.abc import Callable
from functools import wraps
from typing import Any

from flask import g, request

from ohhell.services import idempotency
from ohhell.services.errors import invalid
from ohhell.services.limits.callers import IdempotencyKey
from ohhell.web.auth import optional_player
from ohhell.web.blueprint import Blueprint, View, context, problems
from ohhell.web.callers import current_caller

HEADER = "Idempotency-Key"
MIN_LENGTH, MAX_LENGTH = 16, 200

_PARAMETER = {
    "in": "header",
    "name": HEADER,
    "description": "A random secret, such as a UUID. For a day, it makes the request safe to send again.",
    "schema": {"type": "string", "minLength": MIN_LENGTH, "maxLength": MAX_LENGTH},
}


def idempotent(repeat: View) -> Callable[[View], View]:
    """Enforce and document the header.

    If the key was used before, `repeat(earlier, body)` stands in for the view; `earlier` is a `Created`. This
    goes below `Blueprint.response`, and the view must pass `current_caller()` to its service.
    """

    def decorator(view: View) -> View:
        @wraps(view)
        def wrapper(*args: Any, **kwargs: Any) -> Any:
            if HEADER not in request.headers:
                return view(*args, **kwargs)
            g.idempotency_key = key = _read_key()
            return idempotency.once(
                context(), key, lambda: view(*args, **kwargs), lambda earlier: repeat(earlier, *args)
            )

        # A repeat finds nothing if the operator has pruned what was created.
        return problems("not_found")(Blueprint.doc(parameters=[_PARAMETER])(wrapper))

    return decorator


def _read_key() -> IdempotencyKey:
    secret = request.headers[HEADER].strip()
    if not MIN_LENGTH <= len(secret) <= MAX_LENGTH:
        detail = f"{HEADER} must have {MIN_LENGTH} to {MAX_LENGTH} characters, not {len(secret)}."
        raise invalid(HEADER, detail, "wrong_length")
    player, caller = optional_player(), current_caller()
    owner = player.id if player else caller.app_id or caller.key or request.remote_addr
    return IdempotencyKey.of(secret, str(owner), json.dumps([request.path, g.json_body], sort_keys=True))
