"""An arena and its standings."""

import datetime as dt

from ohhell.client.shapes.base import Shape
from ohhell.client.shapes.rules import Rules


class ArenaStanding(Shape):
    rank: int | None
    place: int
    name: str
    player_id: str | None
    level: str | None
    rating: float | None
    rating_ci95: list[float] | None
    hands: int
    exact_rate: float | None
    timeouts: int
    restarts: int
    games_open: int
    present: bool
    provisional: bool = False


class Arena(Shape):
    id: str
    name: str
    status: str
    games_done: int
    standings: list[ArenaStanding]
    you: int | None
    rules: Rules
    turn_seconds: int
    bots: list[str]
    has_roster: bool
    ends_at: dt.datetime | None
    created_at: dt.datetime
    ended_at: dt.datetime | None

    @property
    def is_over(self) -> bool:
        return self.ended_at is not None

    @property
    def my_standing(self) -> ArenaStanding | None:
        return next((standing for standing in self.standings if standing.place == self.you), None)


class Invitation(Shape):
    name: str
    code: str


class CreatedArena(Arena):
    invitations: list[Invitation]
    creator_token: str | None
