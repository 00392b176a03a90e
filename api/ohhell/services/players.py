"""Anonymous players: a name, a token and a record."""

from collections.abc import Sequence
from datetime import timedelta
from typing import NamedTuple

from ohhell.services import visits
from ohhell.services.house import House
from ohhell.services.identity import Newcomer, newcomer, require_player
from ohhell.services.seating import stand_up
from ohhell.services.table import Status
from ohhell.services.visits import Visit
from ohhell.store import leaderboard, players, seatings
from ohhell.store.players import Player
from ohhell.store.seatings import Career, MyGame


class Profile(NamedTuple):
    player: Player
    career: Career
    daily_streak: int


def create_player(house: House, name: str | None) -> Newcomer:
    new = newcomer(house, name)
    new.store(house.db)
    return new


def profile(house: House, token: str | None) -> Profile:
    player = require_player(house, token)
    return Profile(player, seatings.career(house.db, player.id), _daily_streak(house, player))


def rename(house: House, token: str | None, name: str) -> None:
    players.rename(house.db, require_player(house, token).id, name)


def forget(house: House, token: str | None) -> None:
    """The player goes last, so that a call which fails half way can be made again."""

    def leave(visit: Visit) -> None:
        if visit.seat is not None and not visit.table.has_ended:
            stand_up(visit.table, visit.seat)

    player = require_player(house, token)
    for game_id in seatings.unfinished_games_of(house.db, player.id):
        visits.change(house, game_id, token, leave, replies=False)  # the worker plays them on
    players.delete(house.db, player.id)


def my_games(
    house: House, token: str | None, statuses: Sequence[Status], before: int | None, limit: int
) -> list[MyGame]:
    return seatings.games_of(
        house.db, require_player(house, token).id, statuses or list(Status), before, limit
    )


def _daily_streak(house: House, player: Player) -> int:
    """Ranked Dailies on days running. Today's not being played yet doesn't break it."""
    days = leaderboard.ranked_days(house.db, player.id)
    today = house.now().date()
    last = today if today in days else today - timedelta(days=1)
    streak = 0
    while last - timedelta(days=streak) in days:
        streak += 1
    return streak
