"""Each day's seed, and each player's one game of it."""

from datetime import date

from ohhell.store.database import Sql


def seed(sql: Sql, day: date, if_first: str) -> str:
    query = "SELECT seed FROM daily_seeds WHERE day = %s"
    while not (rows := sql.run(query, (day,))):
        sql.run("INSERT INTO daily_seeds VALUES (%s, %s) ON CONFLICT DO NOTHING", (day, if_first))
    return str(rows[0][0])


def game_of(sql: Sql, player_id: str, day: date) -> str | None:
    rows = sql.run("SELECT game_id FROM daily_games WHERE player_id = %s AND day = %s", (player_id, day))
    return rows[0][0] if rows else None


def enter(sql: Sql, player_id: str, day: date, game_id: str) -> bool:
    """False if the player has a game that day already."""
    statement = "INSERT INTO daily_games VALUES (%s, %s, %s) ON CONFLICT DO NOTHING RETURNING true"
    return bool(sql.run(statement, (player_id, day, game_id)))
