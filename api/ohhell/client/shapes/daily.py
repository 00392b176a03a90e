"""A day's deal, and its leaderboard."""

import datetime as dt

from ohhell.client.shapes.base import Shape
from ohhell.client.shapes.records import Deal
from ohhell.client.shapes.rules import Rules


class Daily(Shape):
    date: dt.date
    seed: str
    opens_at: dt.datetime
    closes_at: dt.datetime
    rules: Rules
    first_dealer: int
    level: str
    bot_version: int


class DailyDeals(Shape):
    date: dt.date
    seed: str
    deals: list[Deal]


class LeaderboardRow(Shape):
    rank: int
    name: str
    score: int
    exact_bids: int
    finished_at: dt.datetime
    is_me: bool


class Leaderboard(Shape):
    date: dt.date
    items: list[LeaderboardRow]
    next: str | None
    total: int
    me: LeaderboardRow | None
