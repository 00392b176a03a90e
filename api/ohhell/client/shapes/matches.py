"""A match, its standings, and an entrant's turns."""

import datetime as dt
from typing import Literal

import msgspec

from ohhell.client.shapes.base import Shape
from ohhell.client.shapes.games import FinishedHand, Seat, Turn
from ohhell.client.shapes.rules import Rules


class _Named(Shape):
    kind: str
    name: str | None
    level: str | None


class Entrant(_Named, kw_only=True):  # so that a Standing's fields keep their order
    player_id: str | None = None


class Standing(Entrant):
    points_per_hand: float | None
    margin: float | None
    margin_ci95: list[float] | None
    exact_rate: float | None
    win_rate: float | None
    timeouts: int

    @property
    def verdict(self) -> Literal["ahead", "behind", "too close to call"]:
        """Against the mean of the others: ahead or behind only if the whole interval is."""
        low, high = self.margin_ci95 or (0, 0)
        return "ahead" if low > 0 else "behind" if high < 0 else "too close to call"


class Match(Shape):
    id: str
    status: str
    games_done: int
    games_total: int
    standings: list[Standing]
    entrants: list[Entrant]
    you: int | None
    rules: Rules
    boards: int
    duplicate: bool
    turn_seconds: int | None
    seed: str | None
    seed_hash: str
    seed_chosen: bool
    created_at: dt.datetime
    ended_at: dt.datetime | None
    shuffle_seats: bool = False
    boards_counted: int = 0
    stopped_by: int | None = None
    moves_done: int = 0

    @property
    def is_over(self) -> bool:
        return self.ended_at is not None


class CreatedMatch(Match, kw_only=True):
    tokens: list[str | None]
    creator_token: str | None


class MoveResult(Shape):
    game: str | None
    ok: bool
    code: str | None
    detail: str | None


class GameResult(Shape):
    id: str
    board: int
    rotation: int
    seats: list[Seat]
    scores: list[int]
    winners: list[int]
    finished_at: dt.datetime


class FinishedGame(Shape):
    game: str
    seat: int
    scores: list[int]
    previous_hand: FinishedHand


class Turns(Shape):
    results: list[MoveResult]
    turns: list[Turn]
    done: bool
    finished: list[FinishedGame] = msgspec.field(default_factory=list)
