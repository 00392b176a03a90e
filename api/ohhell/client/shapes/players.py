"""A player, and their games."""

import datetime as dt

from ohhell.client.shapes.base import Shape
from ohhell.client.shapes.games import DailyEntry


class CreatedPlayer(Shape):
    id: str
    name: str
    token: str


class Player(Shape):
    id: str
    name: str
    created_at: dt.datetime
    games: int
    wins: int
    exact_rate: float | None
    daily_streak: int


class MyGame(Shape):
    id: str
    status: str
    your_turn: bool
    daily: DailyEntry | None
    created_at: dt.datetime
    updated_at: dt.datetime
