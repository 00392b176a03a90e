"""Waiting for a game to change, holding neither a connection nor the game meanwhile."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from ohhell.services.house import House
from ohhell.store import games


@contextmanager
def watching(house: House, game_id: str, version: int) -> Iterator[threading.Event]:
    """An event that is set once the game may have passed `version`, or the server is stopping."""
    with house.wakeups.watch(game_id, version) as woken:
        if _has_passed(house, game_id, version):
            woken.set()
        yield woken


def wait_for_version(house: House, game_id: str, above: int, seconds: float) -> None:
    give_up_at = time.monotonic() + seconds
    while not house.wakeups.closed:
        with house.wakeups.watch(game_id, above) as woken:
            if _has_passed(house, game_id, above) or not woken.wait(give_up_at - time.monotonic()):
                return


def _has_passed(house: House, game_id: str, version: int) -> bool:
    current = games.mark_watched(house.db, game_id)
    return current is None or current > version
