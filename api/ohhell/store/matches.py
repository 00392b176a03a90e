"""The matches table, which holds arenas too.

Whoever writes a match's games or several of its entrants locks the match first, so that none can deadlock.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass, fields
from datetime import datetime
from enum import StrEnum

from ohhell.game.deal import seed_hash
from ohhell.game.match.boards import games_per_board
from ohhell.game.match.standings import Tally
from ohhell.game.rules import Rules
from ohhell.store.connection import Row
from ohhell.store.database import Sql
from ohhell.store.rules import dump_rules, load_rules


class MatchStatus(StrEnum):
    WAITING = "waiting"
    RUNNING = "running"
    FINISHED = "finished"
    STOPPED = "stopped"


@dataclass
class Match:
    rules: Rules
    status: MatchStatus
    id: str
    seed: str
    turn_seconds: int | None
    creator_id: str
    created_at: datetime
    is_arena: bool = False
    seed_chosen: bool = False
    boards: int = 0
    duplicate: bool = False
    shuffle_seats: bool = False
    games_total: int = 0
    games_opened: int = 0
    games_done: int = 0
    stopped_by: int | None = None
    ended_at: datetime | None = None

    @property
    def noun(self) -> str:
        return "arena" if self.is_arena else "match"

    @property
    def games_per_board(self) -> int:
        return games_per_board(self.rules.players, self.duplicate)

    @property
    def known_seed(self) -> str | None:
        return self.seed if self.ended_at else None

    @property
    def seed_hash(self) -> str:
        return seed_hash(self.seed)


_PLAIN = [field.name for field in fields(Match)][2:]
_COLUMNS = ", ".join(["rules::text", "status", *_PLAIN])


def insert(sql: Sql, match: Match, queued_by: str | None) -> None:
    values = [dump_rules(match.rules), match.status.value, match.created_at, queued_by]
    values += [getattr(match, name) for name in _PLAIN]
    columns = ", ".join(["rules", "status", "due_at", "queued_by", *_PLAIN])
    sql.run(f"INSERT INTO matches ({columns}) VALUES ({', '.join(['%s'] * len(values))})", values)


def find(sql: Sql, match_id: str) -> Match | None:
    return next(map(_to_match, sql.run(f"SELECT {_COLUMNS} FROM matches WHERE id = %s", (match_id,))), None)


def lock(sql: Sql, match_id: str) -> Match | None:
    """Until the transaction ends."""
    rows = sql.run(f"SELECT {_COLUMNS} FROM matches WHERE id = %s FOR NO KEY UPDATE", (match_id,))
    return next(map(_to_match, rows), None)


def of_player(sql: Sql, player_id: str, before: int | None, limit: int) -> list[tuple[int, Match]]:
    """The matches that a player made or entered, newest first, each with its number."""
    statement = f"""
        SELECT number, {_COLUMNS} FROM matches
        WHERE id IN (
            SELECT id FROM matches WHERE creator_id = %(player)s
            UNION SELECT match_id FROM entrants WHERE player_id = %(player)s
        ) AND NOT is_arena AND number < coalesce(%(before)s::bigint, 9223372036854775807)
        ORDER BY number DESC LIMIT %(limit)s
    """
    rows = sql.run(statement, {"player": player_id, "before": before, "limit": limit})
    return [(row[0], _to_match(row[1:])) for row in rows]


def begin(sql: Sql, match_id: str, now: datetime) -> None:
    sql.run("UPDATE matches SET status = 'running', due_at = %s WHERE id = %s", (now, match_id))
    sql.run("UPDATE entrants SET asked_at = %s WHERE match_id = %s", (now, match_id))


def stop(sql: Sql, match_id: str, stopped_by: int | None, now: datetime) -> None:
    statement = """
        UPDATE matches SET status = 'stopped', stopped_by = %s, queued_by = NULL, ended_at = %s
        WHERE id = %s AND ended_at IS NULL
    """
    sql.run(statement, (stopped_by, now, match_id))


def finish(sql: Sql, match_id: str, now: datetime) -> None:
    statement = "UPDATE matches SET status = 'finished', queued_by = NULL, ended_at = %s WHERE id = %s"
    sql.run(statement, (now, match_id))


def count_opened(sql: Sql, match_id: str, games: int) -> int:
    """Gives how many had been opened before these."""
    statement = "UPDATE matches SET games_opened = games_opened + %s WHERE id = %s RETURNING games_opened"
    return int(sql.run(statement, (games, match_id))[0][0]) - games


def count_done(sql: Sql, match_id: str, games: int) -> None:
    sql.run("UPDATE matches SET games_done = games_done + %s WHERE id = %s", (games, match_id))


def tallies(sql: Sql, match_id: str) -> list[Tally]:
    """By place. Empty until a board has been counted."""
    rows = sql.run("SELECT tallies FROM matches WHERE id = %s", (match_id,))
    return [Tally(**sums) for (stored,) in rows for sums in stored]


def store_tallies(sql: Sql, match_id: str, by_place: Sequence[Tally]) -> None:
    """Unless someone else has counted further."""
    statement = """
        UPDATE matches SET boards_counted = %(boards)s, tallies = %(tallies)s
        WHERE id = %(id)s AND boards_counted < %(boards)s
    """
    as_json = json.dumps([tally._asdict() for tally in by_place])  # orjson stops at 64 bits
    sql.run(statement, {"id": match_id, "boards": by_place[0].boards, "tallies": as_json})


def _to_match(row: Row) -> Match:
    return Match(load_rules(row[0]), MatchStatus(row[1]), *row[2:])
