"""Ranked Daily results: best score first, and the earlier finish first among equals."""

from collections.abc import Mapping, Sequence
from datetime import date, datetime
from typing import NamedTuple

import orjson

from ohhell.store.database import Sql
from ohhell.store.transaction import Transaction


class Place(NamedTuple):
    """A point in a day's order."""

    score: int
    id: int

    def is_above(self, other: "Place") -> bool:
        return (-self.score, self.id) < (-other.score, other.id)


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


class PlayedHands(NamedTuple):
    """By hand, what the player bid and won."""

    bids: list[int]
    tricks: list[int]

    @property
    def exact_bids(self) -> int:
        return sum(bid == won for bid, won in zip(self.bids, self.tricks, strict=True))


class BidCount(NamedTuple):
    hand: int
    bid: int
    players: int
    made: int


class ResultWithoutHands(NamedTuple):
    player_id: str
    seed: str
    log: bytes


TOP = Place(2**31 - 1, 0)

_RESULTS = """
    SELECT score, id, player_id, (SELECT name FROM players WHERE id = player_id AND NOT name_hidden),
           exact_bids, finished_at
    FROM daily_results WHERE day = %s
"""
_WITHOUT_HANDS = """
    FROM daily_results JOIN daily_games USING (player_id, day) JOIN games ON games.id = game_id
    WHERE bids IS NULL
"""


def insert(
    tx: Transaction, player_id: str, day: date, *, score: int, hands: PlayedHands, finished_at: datetime
) -> None:
    statement = """
        INSERT INTO daily_results (player_id, day, score, exact_bids, bids, tricks, finished_at)
        SELECT id, %s, %s, %s, %s, %s, %s FROM players WHERE id = %s FOR KEY SHARE
    """
    tx.add(statement, (day, score, hands.exact_bids, *hands, finished_at, player_id))


def results_of(sql: Sql, day: date, player_ids: Sequence[str]) -> list[DailyResult]:
    statement = f"{_RESULTS} AND player_id = ANY(%s) ORDER BY score DESC, id"
    return [DailyResult(*row) for row in sql.run(statement, (day, list(player_ids)))]


def below(sql: Sql, day: date, place: Place, limit: int) -> list[DailyResult]:
    statement = f"{_RESULTS} AND (-score, id) > (%s::int, %s::bigint) ORDER BY -score, id LIMIT %s"
    return [DailyResult(*row) for row in sql.run(statement, (day, -place.score, place.id, limit))]


def above(sql: Sql, day: date, place: Place, limit: int) -> list[DailyResult]:
    statement = f"{_RESULTS} AND (-score, id) < (%s::int, %s::bigint) ORDER BY -score DESC, id DESC LIMIT %s"
    return [DailyResult(*row) for row in reversed(sql.run(statement, (day, -place.score, place.id, limit)))]


def players_by_score(sql: Sql, day: date) -> dict[int, int]:
    return dict(sql.run("SELECT score, players FROM daily_scores WHERE day = %s AND players > 0", (day,)))


def bid_counts(sql: Sql, day: date) -> list[BidCount]:
    statement = "SELECT hand, bid, players, made FROM daily_bids WHERE day = %s AND players > 0"
    return [BidCount(*row) for row in sql.run(statement, (day,))]


def latest_day_without_hands(sql: Sql) -> date | None:
    statement = f"SELECT day {_WITHOUT_HANDS} ORDER BY day DESC LIMIT 1"
    return next((day for (day,) in sql.run(statement)), None)


def without_hands(sql: Sql, day: date, limit: int) -> list[ResultWithoutHands]:
    """Results that 0.1.0 wrote, which hold only totals."""
    statement = (
        f"SELECT player_id, seed, log {_WITHOUT_HANDS} AND day = %s ORDER BY daily_results.id LIMIT %s"
    )
    return [ResultWithoutHands(*row) for row in sql.run(statement, (day, limit))]


def set_hands(sql: Sql, day: date, by_player: Mapping[str, PlayedHands]) -> None:
    # The rows are locked in order, because two workers may be filling in the same ones.
    statement = """
        WITH locked AS (
            SELECT player_id, new.bids, new.tricks
            FROM json_to_recordset(%(new)s) AS new (player_id text, bids smallint[], tricks smallint[])
            JOIN daily_results AS result USING (player_id)
            WHERE day = %(day)s AND result.bids IS NULL ORDER BY id FOR UPDATE OF result
        )
        UPDATE daily_results SET bids = locked.bids, tricks = locked.tricks
        FROM locked WHERE daily_results.player_id = locked.player_id AND day = %(day)s
    """
    records = [{"player_id": player_id, **hands._asdict()} for player_id, hands in by_player.items()]
    sql.run(statement, {"new": orjson.dumps(records).decode(), "day": day})


def ranked_days(sql: Sql, player_id: str) -> set[date]:
    return {day for (day,) in sql.run("SELECT day FROM daily_results WHERE player_id = %s", (player_id,))}


def hide_name(sql: Sql, name: str, hidden: bool) -> int:
    """Hide or show every player of that name on any leaderboard. Returns how many there were."""
    statement = """
        UPDATE players SET name_hidden = %s
        WHERE lower(name) = lower(%s) AND EXISTS (SELECT FROM daily_results WHERE player_id = players.id)
        RETURNING id
    """
    return len(sql.run(statement, (hidden, name)))
