"""A player's Dailies, and their streak."""

from datetime import timedelta

from ohhell.services.context import AppContext
from ohhell.store import leaderboard
from ohhell.store.players import Player


def streak(ctx: AppContext, player: Player) -> int:
    """Days in a row with a ranked Daily. It does not break while today's is still to be played."""
    days = leaderboard.ranked_days(ctx.db, player.id)
    today = ctx.now().date()
    last = today if today in days else today - timedelta(days=1)
    count = 0
    while last - timedelta(days=count) in days:
        count += 1
    return count
