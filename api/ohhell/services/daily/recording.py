"""Recording ranked games."""

from datetime import datetime

from ohhell.services.daily.ranking import PLAYER_SEAT, is_ranked
from ohhell.services.games import history
from ohhell.services.games.table import Table
from ohhell.store import leaderboard
from ohhell.store.database import Sql


def record(sql: Sql, table: Table, now: datetime) -> None:
    """Put a game that has just finished on its day's leaderboard, if it is a ranked Daily."""
    day, player_id = table.row.daily, table.player_id(PLAYER_SEAT)
    if day and player_id and is_ranked(table.row, now):
        score, exact_bids = table.game.scores[PLAYER_SEAT], history.exact_bids(table)[PLAYER_SEAT]
        leaderboard.insert(sql, player_id, day, score=score, exact_bids=exact_bids, finished_at=now)
