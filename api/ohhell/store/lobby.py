"""The lobby table: the public games that are waiting, in the order in which they were opened."""

from collections.abc import Sequence
from hashlib import sha256
from typing import Any, NamedTuple

from ohhell.game.rules import Rules
from ohhell.store.database import Sql
from ohhell.store.games import COLUMNS, NAMES, GameRow, to_game_row
from ohhell.store.rules import dump_rules
from ohhell.store.transaction import Transaction

# The status is checked too, since a release without the lobby may have started the game.
_HAS_ROOM = "has_room AND (SELECT status FROM games WHERE id = game_id) = 'waiting'"
_OLDEST = f"SELECT game_id FROM lobby WHERE terms = %s AND {_HAS_ROOM} ORDER BY number LIMIT 1"
_SEATED_AT = """
    SELECT game_id FROM seatings WHERE player_id = %(player)s AND last_change IS NULL AND (
        SELECT kind = 'public' AND ended_at IS NULL AND turn_seconds = %(clock)s AND rules::text = %(rules)s
        FROM games WHERE id = game_id
    )
"""


class Terms(NamedTuple):
    """Players are seated together only if they ask for the same terms."""

    app_id: str | None
    rules: Rules
    turn_seconds: int | None

    @property
    def hash(self) -> str:
        return sha256(f"{self.app_id} {self.turn_seconds} {dump_rules(self.rules)}".encode()).hexdigest()[:32]


class WaitingGame(NamedTuple):
    number: int
    names: list[str | None]
    hidden: list[str]
    row: GameRow


def add(tx: Transaction, game_id: str, terms: Terms, has_room: bool) -> None:
    statement = "INSERT INTO lobby (game_id, app_id, terms, has_room) VALUES (%s, %s, %s, %s)"
    tx.add(statement, (game_id, terms.app_id or "", terms.hash, has_room))


def set_has_room(tx: Transaction, game_id: str, has_room: bool) -> None:
    statement = "UPDATE lobby SET has_room = %(room)s WHERE game_id = %(game)s AND has_room <> %(room)s"
    tx.add(statement, {"game": game_id, "room": has_room})


def remove(tx: Transaction, game_id: str) -> None:
    tx.add("DELETE FROM lobby WHERE game_id = %s", (game_id,))


def page(sql: Sql, app_id: str | None, after: int, limit: int) -> list[WaitingGame]:
    statement = f"""
        SELECT number, {NAMES}, {COLUMNS} FROM (
            SELECT number, game_id FROM lobby WHERE app_id = %s AND number > %s::bigint AND {_HAS_ROOM}
            ORDER BY number LIMIT %s
        ) AS found JOIN games ON games.id = game_id ORDER BY number
    """
    return [
        WaitingGame(number, names, hidden or [], to_game_row(columns))
        for number, names, hidden, *columns in sql.run(statement, (app_id or "", after, limit))
    ]


def oldest(sql: Sql, terms: Terms) -> str | None:
    """The game on these terms that has waited longest, of those with a seat that anyone may take."""
    return next((game_id for (game_id,) in sql.run(_OLDEST, (terms.hash,))), None)


def games_of(sql: Sql, player_id: str, terms: Terms) -> list[str]:
    """The public games with these rules and this clock that the player sits at, and that have not ended."""
    return [game_id for (game_id,) in sql.run(_SEATED_AT, _seated_params(player_id, terms))]


def lock(tx: Transaction, terms: Terms) -> None:
    """Make the seatings on these terms commit one after another, so that each one's checks see the last."""
    tx.add("SELECT FROM pg_advisory_xact_lock(hashtextextended(%s, 0))", (terms.hash,))


def require_no_room(tx: Transaction, terms: Terms) -> None:
    tx.require(_OLDEST, (terms.hash,), rows=0)


def require_no_other_games(tx: Transaction, player_id: str, terms: Terms, known: Sequence[str]) -> None:
    """Require that `games_of` would give none but those that are `known`."""
    params = _seated_params(player_id, terms) | {"known": list(known)}
    tx.require(f"{_SEATED_AT} AND game_id <> ALL(%(known)s)", params, rows=0)


def _seated_params(player_id: str, terms: Terms) -> dict[str, Any]:
    return {"player": player_id, "clock": terms.turn_seconds, "rules": dump_rules(terms.rules)}
