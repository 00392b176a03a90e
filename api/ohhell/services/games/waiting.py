"""Waiting for a game to change, holding neither a connection nor the game meanwhile."""

from ohhell.services.context import AppContext
from ohhell.services.games.play import load
from ohhell.services.games.view import GameView
from ohhell.services.long_poll import long_poll
from ohhell.store import games
from ohhell.store.players import Player
from ohhell.store.wakeups import Subscription


def wait_for_change(
    ctx: AppContext, game_id: str, player: Player | None, version: int | None, seconds: float
) -> GameView:
    """The game once it has passed `version`, by default its present one, or when the time is up.

    A game that is behind `version`, as after a restore, is returned at once.
    """

    def check(subscription: Subscription, is_last: bool) -> GameView | None:
        nonlocal version
        view = load(ctx, game_id, player)
        version = view.table.version if version is None else version
        if view.table.version != version or is_last:
            return view
        subscription.seen = view.table.version
        if not view.table.row.watched:
            mark_watched(ctx, game_id, subscription)
        return None

    return long_poll(ctx, game_id, seconds, check)


def mark_watched(ctx: AppContext, game_id: str, subscription: Subscription) -> None:
    """Until a game is marked, its writes send no notification. If one was just missed, wake at once."""
    if games.mark_watched(ctx.db, game_id) != subscription.seen:
        subscription.set()
