"""Which pages may call the API."""

from collections.abc import Sequence
from typing import Any

from flask import Flask
from flask_cors import CORS, cross_origin

from ohhell.web.access import Header

_EXPOSED = ["ETag", "Location", "Retry-After", "X-Request-Id"]
_OPTIONS: dict[str, Any] = {"expose_headers": _EXPOSED, "max_age": 86400}


def install(app: Flask, origins: Sequence[str]) -> list[Header]:
    """Gives the headers that every response is to have."""
    if "*" not in origins:
        if origins:
            CORS(app, origins=list(origins), **_OPTIONS)
        return []
    # Open to all, only a preflight's answer depends on its request.
    allow = cross_origin(send_wildcard=True, automatic_options=False, **_OPTIONS)
    app.make_default_options_response = allow(app.make_default_options_response)  # type: ignore[method-assign]
    return [("Access-Control-Allow-Origin", "*"), ("Access-Control-Expose-Headers", ", ".join(_EXPOSED))]
