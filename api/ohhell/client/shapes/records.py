"""The score pad, and the full record of a finished game."""

import datetime as dt

import msgspec

from ohhell.client.shapes.base import Shape
from ohhell.client.shapes.games import DailyEntry, Heading, MatchEntry, RecordedMove, Seat
from ohhell.client.shapes.rules import Rules


class ScorepadRow(Heading):
    bids: list[int | None]
    tricks_won: list[int]
    points: list[int] | None
    scores: list[int]
    own_play: list[bool] = msgspec.field(default_factory=list)


class Scorepad(Shape):
    hands: list[ScorepadRow]


class Deal(Heading):
    turn_up: str | None
    cards: list[list[str]]


class Record(Shape):
    id: str
    rules: Rules
    seed: str
    first_dealer: int
    seats: list[Seat]
    deals: list[Deal]
    moves: list[RecordedMove]
    scores: list[int]
    winners: list[int]
    daily: DailyEntry | None
    match: MatchEntry | None
    created_at: dt.datetime
    finished_at: dt.datetime
    practice: bool = False
