"""Ranked Daily results: best score first, and the earlier finish first among equals."""

from datetime import date, datetime
from typing import NamedTuple

from ohhell.store.database import Sql


class Place(NamedTuple):
    """A point in a day's order."""

    score: int
    id: int


class DailyResult(NamedTuple):
    score: int
    id: int
    player_id: str
    name: str | None  # None if an operator hid it
    exact_bids: int
    finished_at: datetime

    @property
    def place(self) -> Place:
        return Place(self.score, self.id)


TOP = Place(2**31 - 1, 0)

_RESULTS = """
    SELECT score, id, player_id, (SELECT name FROM players WHERE id = player_id AND NOT name_hidden),
           exact_bids, finished_at
    FROM daily_results WHERE day = %s
"""


def insert(
    sql: Sql, player_id: str, day: date, *, score: int, exact_bids: int, finished_at: datetime
) -> None:
    statement = """
        INSERT INTO daily_results (player_id, day, score, exact_bids, finished_at)
        SELECT id, %s, %s, %s, %s FROM players WHERE id = %s FOR KEY SHARE
    """
    sql.run(statement, (day, score, exact_bids, finished_at, player_id))


def result_of(sql: Sql, day: date, player_id: str) -> DailyResult | None:
    rows = sql.run(f"{_RESULTS} AND player_id = %s", (day, player_id))
    return DailyResult(*rows[0]) if rows else None


def below(sql: Sql, day: date, place: Place, limit: int) -> list[DailyResult]:
    statement = f"{_RESULTS} AND (-score, id) > (%s::int, %s::bigint) ORDER BY -score, id LIMIT %s"
    return [DailyResult(*row) for row in sql.run(statement, (day, -place.score, place.id, limit))]


def above(sql: Sql, day: date, place: Place, limit: int) -> list[DailyResult]:
    statement = f"{_RESULTS} AND (-score, id) < (%s::int, %s::bigint) ORDER BY -score DESC, id DESC LIMIT %s"
    return [DailyResult(*row) for row in reversed(sql.run(statement, (day, -place.score, place.id, limit)))]


def players_by_score(sql: Sql, day: date) -> dict[int, int]:
    return dict(sql.run("SELECT score, players FROM daily_scores WHERE day = %s", (day,)))


def ranked_days(sql: Sql, player_id: str) -> set[date]:
    return {day for (day,) in sql.run("SELECT day FROM daily_results WHERE player_id = %s", (player_id,))}


def hide_name(sql: Sql, name: str, hidden: bool) -> int:
    """For every player of that name on any leaderboard. Gives how many there were."""
    statement = """
        UPDATE players SET name_hidden = %s
        WHERE lower(name) = lower(%s) AND EXISTS (SELECT FROM daily_results WHERE player_id = players.id)
        RETURNING id
    """
    return len(sql.run(statement, (hidden, name)))
