"""What every request gets: an id, security headers, a line in the log and a place in the metrics."""

import logging
import os
import re
import time

from flask import Flask, Response, request

from ohhell.web import metrics
from ohhell.web.paths import as_documented

# No underscore, which every token has, so that a token sent as an id never reaches the log.
_GIVEN_ID = re.compile(r"[A-Za-z0-9-]{8,64}")

_UNLESS_SET = {
    "Cache-Control": "private, no-store",
    "Content-Security-Policy": "default-src 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}

log = logging.getLogger("ohhell.access")


def install(app: Flask) -> None:
    app.before_request(_arrive)
    app.after_request(_leave)


def request_id() -> str:
    return str(request.environ.get("ohhell.request_id"))


def _arrive() -> None:
    environ = request.environ
    given = environ.get("HTTP_X_REQUEST_ID", "")
    environ["ohhell.request_id"] = given if _GIVEN_ID.fullmatch(given) else os.urandom(8).hex()
    environ["ohhell.arrived"] = time.perf_counter()


def _leave(response: Response) -> Response:
    _add_headers(response)
    seconds = time.perf_counter() - request.environ["ohhell.arrived"]
    # The route and not the path, which is the caller's own text.
    rule = request.url_rule
    method, route = (request.method, as_documented(rule.rule)) if rule else ("", "")
    metrics.count_request(method, route, response.status_code, seconds)
    fields = {
        "request_id": request_id(),
        "method": method,
        "route": route,
        "id": (request.view_args or {}).get("id"),
        "status": response.status_code,
        "ms": round(seconds * 1000, 1),
    }
    log.info("request", extra=fields)
    return response


def _add_headers(response: Response) -> None:
    headers = response.headers
    present = set(headers.keys())
    for name, value in _UNLESS_SET.items():
        if name not in present:
            headers.add(name, value)
    headers.add("X-Request-Id", request_id())
    if request.is_secure:
        headers.add("Strict-Transport-Security", "max-age=31536000")
