"""What every request gets: an id, security headers, a line in the log and a place in the metrics.

It wraps the app, where Flask's hooks would miss the express lane.
"""

import logging
import os
import re
import time
from collections.abc import Iterable, Sequence
from typing import Any, TypeAlias
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Request, request

from ohhell.logs import log_quickly
from ohhell.web import metrics
from ohhell.web.paths import as_documented

Header: TypeAlias = tuple[str, str]

# No underscore, which every token has, so that a token sent as an id never reaches the log.
_GIVEN_ID = re.compile(r"[A-Za-z0-9-]{8,64}")

_SAFE_BY_DEFAULT = [
    ("Cache-Control", "private, no-store"),
    ("Content-Security-Policy", "default-src 'none'; frame-ancestors 'none'"),
    ("X-Content-Type-Options", "nosniff"),
]

log = logging.getLogger("ohhell.access")


def request_id() -> str:
    return str(request.environ["ohhell.request_id"])


def name_route(environ: WSGIEnvironment, route: str, its_id: str) -> None:
    """For a request that Flask did not route."""
    environ["ohhell.route"] = route, its_id


class Access:
    def __init__(self, app: WSGIApplication, more_headers: Sequence[Header]) -> None:
        self._app = app
        self._unless_set = [*_SAFE_BY_DEFAULT, *more_headers]

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        arrived, given = time.perf_counter(), environ.get("HTTP_X_REQUEST_ID")
        its_id = given if given and _GIVEN_ID.fullmatch(given) else os.urandom(8).hex()
        environ["ohhell.request_id"] = its_id
        environ["PATH_INFO"] = environ["PATH_INFO"].rstrip("/") or "/"

        def start(status: str, headers: list[Header], *fault: Any) -> Any:
            present = dict(headers)
            headers += [header for header in self._unless_set if header[0] not in present]
            headers.append(("X-Request-Id", its_id))
            if environ["wsgi.url_scheme"] == "https":
                headers.append(("Strict-Transport-Security", "max-age=31536000"))
            _note(environ, int(status[:3]), time.perf_counter() - arrived)
            return start_response(status, headers, *fault)

        return self._app(environ, start)


def _note(environ: WSGIEnvironment, status: int, seconds: float) -> None:
    """The route and not the path, which is the caller's own text."""
    route, its_id = environ.get("ohhell.route") or _route_of(environ["werkzeug.request"])
    method = environ["REQUEST_METHOD"].upper() if route else ""
    metrics.count_request(method, route, status, seconds)
    fields = {
        "request_id": environ["ohhell.request_id"],
        "method": method,
        "route": route,
        "id": its_id,
        "status": status,
        "ms": round(seconds * 1000, 1),
    }
    log_quickly(log, "request", fields)


def _route_of(served: Request) -> tuple[str, str | None]:
    return as_documented(served.url_rule.rule) if served.url_rule else "", (served.view_args or {}).get("id")
