"""A feed of notices."""

import datetime as dt

from ohhell.client.shapes.base import Shape


class Notice(Shape):
    type: str
    game_id: str
    player_id: str
    version: int
    at: dt.datetime


class NoticeFeed(Shape):
    items: list[Notice]
    next: str
