"""Coming to a table, to look or to change something."""

from collections.abc import Callable
from dataclasses import dataclass

from ohhell.services import saving
from ohhell.services.bot_play import play_bots, quick_bot
from ohhell.services.errors import Refused
from ohhell.services.house import House
from ohhell.services.identity import hash_token, identify, token_required, unknown_token
from ohhell.services.matches import saving as match_saving
from ohhell.services.table import Table
from ohhell.store import games, matches

MAX_TRIES = 50


@dataclass(slots=True)
class Visit:
    """A table, and who is at it."""

    table: Table
    player_id: str | None
    seen: int  # the caller is told of what came after this version

    @property
    def seat(self) -> int | None:
        return self.table.seat_of(self.player_id)

    def require_seat(self) -> int:
        if self.player_id is None:
            raise token_required()
        seat = self.seat
        if seat is None:
            raise Refused("not_seated", "That token's player has no seat in this game.")
        return seat


def look(house: House, game_id: str, token: str | None) -> Visit:
    found = games.find(house.db, game_id, None if token is None else hash_token(token))
    if found is None:
        identify(house, token)
        raise Refused("not_found", f"There is no game {game_id}.")
    row, names, player_id = found
    if token is not None and player_id is None:
        raise unknown_token()
    if row.match_id and row.ended_at:
        row.seed_is_public = matches.has_ended(house.db, row.match_id)
    table = Table(row, names)
    return Visit(table, player_id, table.version)


def change(
    house: House, game_id: str, token: str | None, act: Callable[[Visit], None], *, replies: bool = True
) -> Visit:
    """Do `act`, let quick bots reply, and store it all in one write. If another came first, start again."""
    for _ in range(MAX_TRIES):
        visit = look(house, game_id, token)
        act(visit)
        table = visit.table
        if not table.steps:
            return visit
        if replies:
            play_bots([table], quick_bot)
        if match_saving.save(house, [table]) if table.row.match_id else saving.save(house, table):
            return visit
    raise Refused("unavailable", "This game is changing too fast to get a word in. Try again.")
