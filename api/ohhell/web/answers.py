"""Making responses. Bodies are plain dicts: dumping through marshmallow would be a quarter of a move."""

from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from typing import Any, TypeAlias, TypeVar

import orjson
from flask import Response, request

Json: TypeAlias = dict[str, Any]
T = TypeVar("T")

JSON = "application/json"


def answer(body: Json, status: int = 200, *, location: str | None = None, media_type: str = JSON) -> Response:
    response = Response(orjson.dumps(body), status, content_type=media_type)
    if location:
        response.headers["Location"] = request.script_root + location
    return response


def no_content() -> Response:
    response = Response(status=204)
    del response.headers["Content-Type"]
    return response


def page(found: Sequence[T], limit: int, show: Callable[[T], Json], cursor: Callable[[T], object]) -> Json:
    """`found` holds one more than `limit` if there is a next page."""
    next_cursor = str(cursor(found[limit - 1])) if len(found) > limit else None
    return {"items": [show(item) for item in found[:limit]], "next": next_cursor}


def moment(time: datetime | None) -> str | None:
    return None if time is None else time.astimezone(UTC).isoformat(timespec="milliseconds")[:-6] + "Z"


def prefers(media_type: str, over: str) -> bool:
    return request.accept_mimetypes.best_match([over, media_type]) == media_type
