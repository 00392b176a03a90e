"""Who sits at which game, and how it went for them. A match's games are left out."""

from collections.abc import Sequence
from datetime import date, datetime
from typing import NamedTuple

from ohhell.store.database import Sql


class MyGameRow(NamedTuple):
    seating: int
    id: str
    status: str
    your_turn: bool
    daily: date | None
    log: bytes
    created_at: datetime
    updated_at: datetime
    ended_at: datetime | None


class PlayerResult(NamedTuple):
    player_id: str
    won: bool
    exact_bids: int


class Statistics(NamedTuple):
    games: int
    wins: int
    hands: int
    exact_bids: int

    @property
    def exact_rate(self) -> float | None:
        return self.exact_bids / self.hands if self.hands else None


def set_seated(sql: Sql, game_id: str, player_ids: list[str]) -> None:
    statement = """
        WITH gone AS (DELETE FROM seatings WHERE game_id = %(game)s AND player_id <> ALL(%(players)s))
        INSERT INTO seatings (game_id, player_id)
        SELECT %(game)s, id FROM players WHERE id = ANY(%(players)s) FOR KEY SHARE
        ON CONFLICT DO NOTHING
    """
    sql.run(statement, {"game": game_id, "players": player_ids})


def record_results(sql: Sql, game_id: str, hands: int, results: Sequence[PlayerResult]) -> None:
    statement = """
        UPDATE seatings SET won = result.won, hands = %s, exact_bids = result.exact_bids
        FROM unnest(%s::text[], %s::boolean[], %s::integer[]) AS result (player_id, won, exact_bids)
        WHERE game_id = %s AND seatings.player_id = result.player_id
    """
    if results:
        sql.run(statement, (hands, *map(list, zip(*results, strict=True)), game_id))


def games_of(
    sql: Sql, player_id: str, statuses: Sequence[str], before: int | None, limit: int
) -> list[MyGameRow]:
    statement = """
        SELECT seatings.id, game_id, status, turn_of IS NOT DISTINCT FROM player_id, daily, log,
               created_at, updated_at, ended_at
        FROM seatings JOIN games ON games.id = game_id
        WHERE player_id = %s AND status = ANY(%s) AND seatings.id < coalesce(%s::bigint, 9223372036854775807)
        ORDER BY seatings.id DESC LIMIT %s
    """
    return [
        MyGameRow(*row) for row in sql.run(statement, (player_id, list(map(str, statuses)), before, limit))
    ]


def unfinished_games_of(sql: Sql, player_id: str) -> list[str]:
    rows = sql.run("SELECT game_id FROM seatings WHERE player_id = %s AND won IS NULL", (player_id,))
    return [game_id for (game_id,) in rows]


def statistics(sql: Sql, player_id: str) -> Statistics:
    statement = """
        SELECT count(won), count(*) FILTER (WHERE won), coalesce(sum(hands), 0), coalesce(sum(exact_bids), 0)
        FROM seatings WHERE player_id = %s
    """
    return Statistics(*sql.run(statement, (player_id,))[0])
