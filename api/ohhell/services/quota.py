"""How much work one caller may leave for the workers. `caller` is None for one that no limit applies to."""

from datetime import timedelta

from ohhell.services.errors import Refused
from ohhell.services.house import House
from ohhell.services.schedule import Lane
from ohhell.store import queue

MAX_UNATTENDED = 10
MAX_SLOW_GAMES = 30
IDLE = timedelta(minutes=10)  # so that matches whose tokens are lost don't count for ever


def check_room_for_unattended(house: House, caller: str | None) -> None:
    """Before a match, or a game of bots alone."""
    if caller is None:
        return
    matches = queue.count_matches(house.db, caller, house.now() - IDLE)
    if matches + queue.count_games(house.db, caller, [Lane.BACKGROUND]) >= MAX_UNATTENDED:
        raise _refusal(f"{MAX_UNATTENDED} active matches and games of bots alone")


def check_room_for_game(house: House, caller: str | None) -> None:
    """Before any game, since any can be left to the bots."""
    if (
        caller is not None
        and queue.count_games(house.db, caller, [Lane.EXPERT, Lane.BACKGROUND]) >= MAX_SLOW_GAMES
    ):
        raise _refusal(f"{MAX_SLOW_GAMES} games waiting for an expert or left to the bots")


def _refusal(limit: str) -> Refused:
    return Refused(
        "rate_limited", f"The limit is {limit} from one address. Let one end first.", retry_after=30
    )
