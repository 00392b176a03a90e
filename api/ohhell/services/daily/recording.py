"""Recording ranked games: the score, and what the player bid and won in each hand."""

from datetime import date, datetime

from ohhell.game.game import Game
from ohhell.game.presets import OH_HELL
from ohhell.services.concurrency import yielding
from ohhell.services.context import AppContext
from ohhell.services.daily.ranking import PLAYER_SEAT, is_ranked
from ohhell.services.games.table import Table
from ohhell.store import leaderboard
from ohhell.store.database import Sql
from ohhell.store.leaderboard import PlayedHands, ResultWithoutHands
from ohhell.store.log import Log

BACKFILL_BATCH = 500  # games, which replay in well under a second


def record(sql: Sql, table: Table, now: datetime) -> None:
    """Put a game that has just finished on its day's leaderboard, if it is a ranked Daily."""
    row, player_id = table.row, table.player_id(PLAYER_SEAT)
    if row.daily and player_id and is_ranked(row, now):
        score, hands = table.game.scores[PLAYER_SEAT], _replay(row.seed, table.log)
        leaderboard.insert(sql, player_id, row.daily, score=score, hands=hands, finished_at=now)


def backfill(ctx: AppContext, day: date, results: list[ResultWithoutHands]) -> None:
    """Fill in the hands of results that 0.1.0 wrote, before the upgrade or during it."""
    hands = {result.player_id: _replay(result.seed, Log(result.log)) for result in yielding(results)}
    leaderboard.set_hands(ctx.db, day, hands)


def backfill_batch(ctx: AppContext) -> bool:
    """For the worker, newest day first. False if nothing was left."""
    day = leaderboard.latest_day_without_hands(ctx.db)
    if day:
        backfill(ctx, day, leaderboard.without_hands(ctx.db, day, BACKFILL_BATCH))
    return day is not None


def _replay(seed: str, log: Log) -> PlayedHands:
    hands = [hand for hand, _ in Game.begin(OH_HELL.rules(), seed).replay(log.moves())]
    return PlayedHands(
        bids=[hand.bids[PLAYER_SEAT] or 0 for hand in hands],
        tricks=[hand.tricks_won[PLAYER_SEAT] for hand in hands],
    )
