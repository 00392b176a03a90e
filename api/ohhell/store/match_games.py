"""Finding a match's games."""

from collections.abc import Iterable
from datetime import datetime

from ohhell.store.database import Sql
from ohhell.store.games import COLUMNS, GameRow, to_game_row

_LIVE = "FROM games WHERE match_id = %s AND ended_at IS NULL"


def by_id(sql: Sql, match_id: str, game_ids: Iterable[str]) -> list[GameRow]:
    # The match is checked afterwards so that the planner has only the primary key to choose.
    statement = f"SELECT {COLUMNS} FROM games WHERE id = ANY(string_to_array(%s, ' '))"
    rows = map(to_game_row, sql.run(statement, (" ".join(game_ids),)))
    return [row for row in rows if row.match_id == match_id]


def live(sql: Sql, match_id: str) -> list[GameRow]:
    return [to_game_row(row) for row in sql.run(f"SELECT {COLUMNS} {_LIVE}", (match_id,))]


def servers_turns(sql: Sql, match_id: str, absent: list[str], now: datetime) -> list[GameRow]:
    """Games in which a bot is on turn, or a player who is absent or out of time."""
    statement = f"""
        SELECT {COLUMNS} {_LIVE} AND (turn_of IS NULL OR turn_of = ANY(%s) OR deadline <= %s)
        ORDER BY updated_at, board, rotation
    """
    return [to_game_row(row) for row in sql.run(statement, (match_id, absent, now))]


def turns_of(sql: Sql, match_id: str, player_id: str, limit: int) -> dict[str, int]:
    """By id, the versions of games that wait for a player: running clocks first, then early boards."""
    statement = f"SELECT id, version {_LIVE} AND turn_of = %s ORDER BY deadline, board, rotation LIMIT %s"
    return dict(sql.run(statement, (match_id, player_id, limit)))


def finished_after(sql: Sql, match_id: str, after: tuple[int, int], limit: int) -> list[GameRow]:
    """In the order of (board, rotation)."""
    statement = f"""
        SELECT {COLUMNS} FROM games
        WHERE match_id = %s AND (board, rotation) > (%s, %s) AND status = 'finished'
        ORDER BY board, rotation LIMIT %s
    """
    return [to_game_row(row) for row in sql.run(statement, (match_id, *after, limit))]
