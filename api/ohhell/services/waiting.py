"""Waiting for a game to change, holding neither a connection nor the game meanwhile."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from ohhell.services import visits
from ohhell.services.house import House
from ohhell.services.visits import Visit
from ohhell.store import games
from ohhell.store.wakeups import Subscription


class Watch:
    """Look, wait, and look again: no change can slip in between."""

    def __init__(self, house: House, game_id: str, subscription: Subscription) -> None:
        self._house, self._game_id, self._subscription = house, game_id, subscription
        self._will_be_told = False

    def look(self, token: str | None) -> Visit:
        self._subscription.clear()
        visit = visits.look(self._house, self._game_id, token)
        self._subscription.seen, self._will_be_told = visit.table.version, visit.table.row.watched
        return visit

    def wait(self, seconds: float) -> bool:
        """True once the game may have changed, or the server is stopping."""
        if not self._will_be_told:
            self._will_be_told = True
            if games.mark_watched(self._house.db, self._game_id) != self._subscription.seen:
                return True
        return self._house.wakeups.closed or self._subscription.wait(seconds)


@contextmanager
def watching(house: House, game_id: str, seen: int | None = None) -> Iterator[Watch]:
    with house.wakeups.watch(game_id, seen) as subscription:
        yield Watch(house, game_id, subscription)


def look_when_past(
    house: House, game_id: str, token: str | None, version: int | None, seconds: float
) -> Visit:
    """The game once it has passed `version`, by default its present one, or when the time is up."""
    give_up_at = time.monotonic() + seconds
    with watching(house, game_id) as watch:
        while True:
            visit, time_left = watch.look(token), give_up_at - time.monotonic()
            version = visit.seen if version is None else version
            if visit.seen > version or time_left <= 0 or house.wakeups.closed:
                return visit
            del visit  # thousands may be waiting
            watch.wait(time_left)
