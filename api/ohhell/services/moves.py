"""Players' moves and bot turns, both safe to send again."""

from ohhell.game.cards import Move
from ohhell.game.seats import By, Kind
from ohhell.services import history, visits
from ohhell.services.bot_play import any_bot, play_bots
from ohhell.services.errors import Refused
from ohhell.services.house import House
from ohhell.services.table import Table
from ohhell.services.visits import Visit
from ohhell.store.log import MoveMade


def make_move(house: House, game_id: str, token: str | None, move: Move, version: int | None) -> Visit:
    def act(visit: Visit) -> None:
        nonlocal version
        # Pinned at the first look, so that a move which loses a race is never made at some later turn.
        version = visit.table.version if version is None else version
        if not offer_move(visit.table, visit.require_seat(), move, version):
            visit.seen = version

    return visits.change(house, game_id, token, act)


def offer_move(table: Table, seat: int, move: Move, version: int) -> bool:
    """Make the move of a player who saw `version`. False if that very move was made there already."""
    made = _move_made_at(table, version)
    if made == MoveMade(seat, move, By.PLAYER):
        return False
    if made:
        raise _stale(table, version)
    table.check_turn(seat)
    table.make(move, By.PLAYER)
    return True


def run_bot_turns(
    house: House, game_id: str, token: str | None, max_moves: int | None, version: int | None
) -> Visit:
    def act(visit: Visit) -> None:
        nonlocal version
        table = visit.table
        if any(seat.kind is not Kind.BOT for seat in table.seats):
            visit.require_seat()
        version = table.version if version is None else version
        made = _move_made_at(table, version)
        if made is None:
            play_bots([table], any_bot, max_batches=max_moves)
        elif made.by in (By.BOT, By.AUTOPLAY):
            visit.seen = version
        else:
            raise _stale(table, version)

    return visits.change(house, game_id, token, act, replies=False)


def _move_made_at(table: Table, version: int) -> MoveMade | None:
    """The first move since `version`. Changes of seats don't count: they never make a move stale."""
    if version > table.version:
        raise Refused(
            "stale_version", f"The game is at version {table.version} and has not reached {version}."
        )
    return history.first_move_since(table, version) if version < table.version else None


def _stale(table: Table, version: int) -> Refused:
    return Refused(
        "stale_version",
        f"Another move was made after version {version}; the game is at {table.version}. Read it again.",
    )
