"""Waiting for a game to change, holding neither a connection nor the game meanwhile."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from ohhell.services.context import AppContext
from ohhell.services.games.play import load
from ohhell.services.games.view import GameView
from ohhell.store import games
from ohhell.store.players import Player
from ohhell.store.wakeups import Subscription


class GameWatcher:
    """Call `load` and `wait` in turn: no change between the two is missed."""

    def __init__(self, ctx: AppContext, game_id: str, subscription: Subscription) -> None:
        self._ctx, self._game_id, self._subscription = ctx, game_id, subscription
        self._is_marked = False  # as watched, without which a write sends no notification

    def load(self, player: Player | None = None) -> GameView:
        self._subscription.clear()
        view = load(self._ctx, self._game_id, player)
        self._subscription.seen, self._is_marked = view.table.version, view.table.row.watched
        return view

    def wait(self, seconds: float) -> bool:
        """True once the game may have changed, or the server is stopping."""
        if not self._is_marked:
            self._is_marked = True
            if games.mark_watched(self._ctx.db, self._game_id) != self._subscription.seen:
                return True
        return self._ctx.wakeups.closed or self._subscription.wait(seconds)


@contextmanager
def watching(ctx: AppContext, game_id: str, seen: int | None = None) -> Iterator[GameWatcher]:
    with ctx.wakeups.watch(game_id, seen) as subscription:
        yield GameWatcher(ctx, game_id, subscription)


def long_poll(
    ctx: AppContext, game_id: str, player: Player | None, version: int | None, seconds: float
) -> GameView:
    """The game once it has passed `version`, by default its present one, or when the time is up."""
    give_up_at = time.monotonic() + seconds
    with watching(ctx, game_id) as watcher:
        while True:
            view, time_left = watcher.load(player), give_up_at - time.monotonic()
            version = view.table.version if version is None else version
            if view.table.version > version or time_left <= 0 or ctx.wakeups.closed:
                return view
            del view  # thousands may be waiting
            watcher.wait(time_left)
