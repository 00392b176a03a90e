"""The matches table and its entrants.

Whoever writes a match's games locks the match first, so that batches which overlap cannot deadlock.
"""

from dataclasses import dataclass, fields
from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

from ohhell.game.deal import seed_hash
from ohhell.game.rules import Rules
from ohhell.game.seats import Kind, Level
from ohhell.store.database import Sql
from ohhell.store.players import FORGOTTEN_NAME
from ohhell.store.rules import dump_rules, load_rules


class MatchStatus(StrEnum):
    WAITING = "waiting"
    RUNNING = "running"
    FINISHED = "finished"
    STOPPED = "stopped"


class Entrant(NamedTuple):
    kind: Kind
    level: Level | None
    bot_name: str
    player_id: str | None
    player_name: str | None  # None also for a player who was forgotten
    asked_at: datetime
    timeouts: int = 0

    @property
    def name(self) -> str | None:
        if self.kind is Kind.PLAYER:
            return self.player_name or FORGOTTEN_NAME
        return self.bot_name if self.kind is Kind.BOT else None


@dataclass
class Match:
    entrants: list[Entrant]
    rules: Rules
    status: MatchStatus
    id: str
    seed: str
    seed_chosen: bool
    boards: int
    duplicate: bool
    turn_seconds: int | None
    creator_id: str
    created_at: datetime
    games_total: int
    games_opened: int = 0
    games_done: int = 0
    ended_at: datetime | None = None

    @property
    def known_seed(self) -> str | None:
        return self.seed if self.ended_at else None

    @property
    def seed_hash(self) -> str:
        return seed_hash(self.seed)

    def place_of(self, player_id: str | None) -> int | None:
        places = (place for place, entrant in enumerate(self.entrants) if entrant.player_id == player_id)
        return None if player_id is None else next(places, None)


_PLAIN = [field.name for field in fields(Match)][3:]


def insert(sql: Sql, match: Match, queued_by: str | None) -> None:
    values = [dump_rules(match.rules), match.status.value, match.created_at, queued_by]
    values += [getattr(match, name) for name in _PLAIN]
    columns = ", ".join(["rules", "status", "due_at", "queued_by", *_PLAIN])
    sql.run(f"INSERT INTO matches ({columns}) VALUES ({', '.join(['%s'] * len(values))})", values)
    for place, entrant in enumerate(match.entrants):
        sql.run(
            """INSERT INTO entrants (match_id, place, kind, level, bot_name, player_id, asked_at)
               VALUES (%s, %s, %s, %s, %s, %s, %s)""",
            (
                match.id,
                place,
                entrant.kind.value,
                entrant.level and entrant.level.value,
                entrant.bot_name,
                entrant.player_id,
                entrant.asked_at,
            ),
        )


def find(sql: Sql, match_id: str) -> Match | None:
    statement = f"""
        SELECT kind, level, bot_name, player_id, (SELECT name FROM players WHERE id = player_id), asked_at,
               timeouts, rules::text, status, {", ".join(_PLAIN)}
        FROM matches JOIN entrants ON match_id = id WHERE id = %s ORDER BY place
    """
    rows = sql.run(statement, (match_id,))
    if not rows:
        return None
    entrants = [Entrant(Kind(row[0]), row[1] and Level(row[1]), *row[2:7]) for row in rows]
    rules, status, *plain = rows[0][7:]
    return Match(entrants, load_rules(rules), MatchStatus(status), *plain)


def lock(sql: Sql, match_id: str) -> bool:
    """Whether the match has yet to end."""
    return sql.run("SELECT ended_at IS NULL FROM matches WHERE id = %s FOR NO KEY UPDATE", (match_id,)) == [
        (True,)
    ]


def has_ended(sql: Sql, match_id: str) -> bool:
    return bool(sql.run("SELECT true FROM matches WHERE id = %s AND ended_at IS NOT NULL", (match_id,)))


def seat_entrant(sql: Sql, match_id: str, place: int, player_id: str) -> None:
    statement = "UPDATE entrants SET kind = 'player', player_id = %s WHERE match_id = %s AND place = %s"
    sql.run(statement, (player_id, match_id, place))


def begin(sql: Sql, match_id: str, now: datetime) -> None:
    sql.run("UPDATE matches SET status = 'running', due_at = %s WHERE id = %s", (now, match_id))
    sql.run("UPDATE entrants SET asked_at = %s WHERE match_id = %s", (now, match_id))


def stop(sql: Sql, match_id: str, now: datetime) -> None:
    statement = """
        UPDATE matches SET status = 'stopped', queued_by = NULL, ended_at = %s
        WHERE id = %s AND ended_at IS NULL
    """
    sql.run(statement, (now, match_id))


def note_asking(sql: Sql, match_id: str, place: int, now: datetime) -> None:
    sql.run("UPDATE entrants SET asked_at = %s WHERE match_id = %s AND place = %s", (now, match_id, place))


def excuse_absences(sql: Sql, match_id: str, now: datetime) -> None:
    statement = """
        UPDATE entrants SET asked_at = %(now)s FROM matches
        WHERE match_id = %(id)s AND id = %(id)s AND turn_seconds IS NOT NULL
    """
    sql.run(statement, {"id": match_id, "now": now})


def count_opened(sql: Sql, match: Match, games: int) -> bool:
    """False if the match has ended, or someone else opened games since it was read."""
    statement = """
        UPDATE matches SET games_opened = games_opened + %s
        WHERE id = %s AND games_opened = %s AND status = 'running' RETURNING true
    """
    return bool(sql.run(statement, (games, match.id, match.games_opened)))


def count_done(sql: Sql, match_id: str, games: int, now: datetime) -> None:
    sql.run("UPDATE matches SET games_done = games_done + %s WHERE id = %s", (games, match_id))
    statement = """
        UPDATE matches SET status = 'finished', queued_by = NULL, ended_at = %s
        WHERE id = %s AND games_done = games_total
    """
    sql.run(statement, (now, match_id))


def count_timeouts(sql: Sql, match_id: str, place: int, timeouts: int) -> None:
    statement = "UPDATE entrants SET timeouts = timeouts + %s WHERE match_id = %s AND place = %s"
    sql.run(statement, (timeouts, match_id, place))
