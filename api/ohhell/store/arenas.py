"""What an arena has beyond a match's row: its settings, and the sums that its ratings are fitted from."""

from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import NamedTuple

import numpy as np
import orjson
from numpy.typing import NDArray

from ohhell.store.database import Sql
from ohhell.store.entrants import Entrant


class Arena(NamedTuple):
    id: str
    name: str
    has_roster: bool
    ends_at: datetime | None


class Pair(NamedTuple):
    """Sums over the hands that two entrants played at one table."""

    place: int
    other: int  # a higher place
    hands: int
    difference: int  # the points of `place`, less those of `other`
    difference_squared: float


def insert(sql: Sql, arena: Arena) -> None:
    sql.run("INSERT INTO arenas (id, name, has_roster, ends_at) VALUES (%s, %s, %s, %s)", arena)


def find(sql: Sql, arena_id: str) -> Arena | None:
    rows = sql.run("SELECT id, name, has_roster, ends_at FROM arenas WHERE id = %s", (arena_id,))
    return next(map(Arena._make, rows), None)


def open_games(sql: Sql, arena_id: str, games: Mapping[Entrant, int], most: Mapping[int, int]) -> bool:
    """Count more open games for entrants, each up to the `most` for its place, if it has one.

    False, after which the caller must roll back, if one has no room or has left or changed hands meanwhile.
    """
    statement = """
        UPDATE entrants SET games_open = games_open + more.games
        FROM json_to_recordset(%s) AS more (place int, player_id text, games int, most int)
        WHERE match_id = %s AND entrants.place = more.place
            AND entrants.player_id IS NOT DISTINCT FROM more.player_id AND NOT is_leaving AND NOT is_removed
            AND (most IS NULL OR games_open + more.games <= most)
        RETURNING true
    """
    records = [
        {"place": each.place, "player_id": each.player_id, "games": count, "most": most.get(each.place)}
        for each, count in games.items()
    ]
    return len(sql.run(statement, (orjson.dumps(records).decode(), arena_id))) == len(records)


def restart(sql: Sql, arena_id: str, place: int) -> None:
    statement = """
        UPDATE entrants SET restarts = restarts + 1, hands = 0, exact_bids = 0, timeouts = 0
        WHERE match_id = %s AND place = %s
    """
    sql.run(statement, (arena_id, place))
    _delete_pairs(sql, arena_id, place)


def remove(sql: Sql, arena_id: str, place: int) -> None:
    sql.run("UPDATE entrants SET is_removed = true WHERE match_id = %s AND place = %s", (arena_id, place))
    _delete_pairs(sql, arena_id, place)


def has_removed(sql: Sql, arena_id: str, places: Iterable[int]) -> bool:
    statement = "SELECT true FROM entrants WHERE match_id = %s AND place = %s AND is_removed"
    return any(sql.run(statement, (arena_id, place)) for place in places)


def delete_entrant(sql: Sql, arena_id: str, place: int) -> None:
    sql.run("DELETE FROM entrants WHERE match_id = %s AND place = %s", (arena_id, place))


def add_to_pairs(sql: Sql, arena_id: str, more: Iterable[Pair]) -> None:
    statement = """
        INSERT INTO arena_pairs AS so_far
        SELECT %s, * FROM json_to_recordset(%s)
            AS (place smallint, other smallint, hands bigint, difference bigint, difference_squared float)
        ON CONFLICT (arena_id, place, other) DO UPDATE SET hands = so_far.hands + excluded.hands,
            difference = so_far.difference + excluded.difference,
            difference_squared = so_far.difference_squared + excluded.difference_squared
    """
    if records := [pair._asdict() for pair in more]:
        sql.run(statement, (arena_id, orjson.dumps(records).decode()))


def pairs(sql: Sql, arena_id: str) -> NDArray[np.float64]:
    """A row for each Pair of entrants that were not removed. As bytes, since there may be 45,000."""
    statement = f"""
        WITH removed AS (SELECT place FROM entrants WHERE match_id = %(id)s AND is_removed)
        SELECT coalesce(string_agg({" || ".join(f"float8send({name})" for name in Pair._fields)}, ''), '')
        FROM arena_pairs
        WHERE arena_id = %(id)s AND place NOT IN (TABLE removed) AND other NOT IN (TABLE removed)
    """
    return np.frombuffer(sql.run(statement, {"id": arena_id})[0][0], ">f8").reshape(-1, len(Pair._fields))


def _delete_pairs(sql: Sql, arena_id: str, place: int) -> None:
    sql.run("DELETE FROM arena_pairs WHERE arena_id = %s AND %s IN (place, other)", (arena_id, place))
