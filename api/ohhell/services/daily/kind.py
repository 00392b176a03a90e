"""A game of the Daily. While it is ranked it has no advice, and its result goes on the leaderboard."""

from collections.abc import Iterable
from datetime import datetime

from ohhell.game.hand import Hand
from ohhell.services.casual.kind import CasualKind
from ohhell.services.daily.ranking import PLAYER_SEAT, daily_entry, is_ranked
from ohhell.services.errors import Refused
from ohhell.services.games import history
from ohhell.services.games.table import Table
from ohhell.services.responses import Fields
from ohhell.store import leaderboard
from ohhell.store.leaderboard import PlayedHands
from ohhell.store.transaction import Transaction


class DailyKind(CasualKind):
    name = "daily"

    def details(self, table: Table, now: datetime) -> Fields:
        return {"daily": daily_entry(table.row, now)}

    def check_advice(self, table: Table, now: datetime) -> None:
        if is_ranked(table.row, now):
            raise Refused(
                "forbidden", "There is no advice in a ranked Daily. The review opens when it is over."
            )

    def record_results(self, tx: Transaction, table: Table, now: datetime) -> None:
        super().record_results(tx, table, now)
        row, player_id = table.row, table.player_id(PLAYER_SEAT)
        if row.daily and player_id and is_ranked(row, now):
            score, hands = (
                table.game.scores[PLAYER_SEAT],
                played_hands(hand for hand, _ in history.hands(table)),
            )
            leaderboard.insert(tx, player_id, row.daily, score=score, hands=hands, finished_at=now)


def played_hands(hands: Iterable[Hand]) -> PlayedHands:
    played = [(hand.bids[PLAYER_SEAT] or 0, hand.tricks_won[PLAYER_SEAT]) for hand in hands]
    return PlayedHands(bids=[bid for bid, _ in played], tricks=[tricks for _, tricks in played])
