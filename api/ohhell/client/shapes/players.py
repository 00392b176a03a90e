"""A player, and their games."""

import datetime as dt

import msgspec

from ohhell.client.shapes.base import Shape
from ohhell.client.shapes.games import DailyEntry, Seat


class CreatedPlayer(Shape):
    id: str
    name: str
    token: str


class CreatedToken(Shape):
    token: str


class Player(Shape):
    id: str
    name: str
    created_at: dt.datetime
    games: int
    wins: int
    exact_rate: float | None
    daily_streak: int


class AppPlayer(Shape):
    id: str
    app_user: str | None
    name: str
    name_locked: bool
    banned: bool


class MyGame(Shape):
    id: str
    status: str
    your_turn: bool
    daily: DailyEntry | None
    created_at: dt.datetime
    updated_at: dt.datetime
    turn: int | None = None
    seat: int = 0
    seats: list[Seat] = msgspec.field(default_factory=list)
    scores: list[int] = msgspec.field(default_factory=list)
    winners: list[int] = msgspec.field(default_factory=list)
    preset: str = ""
    hand_number: int | None = None
    deadline: dt.datetime | None = None
    rematch_id: str | None = None
    practice: bool = False
