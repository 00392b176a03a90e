"""Repairing the results that release 0.1.0 wrote. They need a replay of their games, so no migration can."""

import math
import time

from ohhell.game.game import Game
from ohhell.game.presets import OH_HELL
from ohhell.services.casual.statistics import player_results
from ohhell.services.context import AppContext
from ohhell.services.daily.kind import played_hands
from ohhell.services.games.play import load
from ohhell.store import leaderboard, player_games
from ohhell.store.log import Log

BATCH = 500  # games, which replay in about a second


def repair_results(ctx: AppContext, seconds: float = math.inf) -> bool:
    """Repairs batch after batch, and begins none after `seconds`. Returns whether it got to the end."""
    stop_at = time.monotonic() + seconds
    while any([_fill_in_daily_hands(ctx), _recount_statistics(ctx)]):
        if time.monotonic() > stop_at:
            return False
    return True


def _fill_in_daily_hands(ctx: AppContext) -> bool:
    """0.1.0 stored only a Daily's total. The newest day is done first."""
    if day := leaderboard.latest_day_without_hands(ctx.db):
        by_player = {}
        for result in leaderboard.without_hands(ctx.db, day, BATCH):
            replayed = Game.begin(OH_HELL.rules(), result.seed).replay(Log(result.log).moves())
            by_player[result.player_id] = played_hands(hand for hand, _ in replayed)
        leaderboard.set_hands(ctx.db, day, by_player)
    return day is not None


def _recount_statistics(ctx: AppContext) -> bool:
    """0.1.0 credited a bot's play to the player."""
    game_ids = player_games.games_to_recount(ctx.db, BATCH)
    for game_id in game_ids:
        with ctx.db.transaction() as tx:
            player_games.record_results(tx, game_id, player_results(load(ctx, game_id).table))
    return bool(game_ids)
