"""A feed of notices."""

import datetime as dt
from typing import Any

from ohhell.client.shapes.base import Shape


class Notice(Shape):
    type: str
    game_id: str
    player_id: str
    version: int
    at: dt.datetime
    deadline: dt.datetime | None = None
    since: int | None = None
    app_user: str | None = None
    metadata: dict[str, Any] | None = None


class NoticeFeed(Shape):
    items: list[Notice]
    next: str
