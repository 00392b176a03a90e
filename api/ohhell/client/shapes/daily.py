"""A day's deal, its leaderboard and results, and a player's Dailies."""

import datetime as dt

from msgspec import field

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
    number: int | None = None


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
    player_id: str | None = None


class Leaderboard(Shape):
    date: dt.date
    items: list[LeaderboardRow]
    next: str | None
    total: int
    me: LeaderboardRow | None


class HistogramBin(Shape):
    from_: int = field(name="from")
    to: int
    players: int


class HandResult(Shape):
    number: int
    size: int
    players: int
    made_rate: float | None
    commonest_bid: int | None
    par_bid: int
    par_points: int


class DailyStanding(Shape):
    rank: int
    percentile: float | None


class DailyResults(Shape):
    date: dt.date
    number: int | None
    players: int
    median: float | None
    par: int
    histogram: list[HistogramBin]
    hands: list[HandResult]
    standing: DailyStanding | None


class MyDaily(Shape):
    date: dt.date
    number: int | None
    game_id: str
    status: str
    score: int
    ranked: bool
    rank: int | None
    own_play: bool = True
