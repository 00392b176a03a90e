"""A game as one viewer may see it. A view lists what is visible; it never starts from the whole state."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from ohhell.game.cards import Bid, Card
from ohhell.game.deal import seed_hash
from ohhell.game.hand import Hand
from ohhell.services.daily.ranking import DailyEntry, daily_entry
from ohhell.services.errors import Refused
from ohhell.services.games.events import EventId, events_after
from ohhell.services.games.table import Table
from ohhell.services.games.table_seats import SeatView
from ohhell.services.identity import missing_token


@dataclass
class You:
    """What only the viewer's own seat sees."""

    seat: int
    cards: Sequence[Card]
    legal_bids: Sequence[Bid] = ()
    barred_bid: Bid | None = None
    legal_cards: Sequence[Card] = ()


@dataclass
class MatchEntry:
    """What a game says of the match or arena that it is in."""

    id: str
    board: int | None
    rotation: int | None
    places: list[int]


@dataclass(slots=True)
class GameView:
    table: Table
    player_id: str | None  # the viewer
    now: datetime
    since: int = 0  # `events` has those after this version
    tokens: Sequence[str | None] = ()  # by seat, of the players that were created with the game

    @property
    def seat(self) -> int | None:
        return self.table.seat_of(self.player_id)

    def require_seat(self) -> int:
        if self.player_id is None:
            raise missing_token()
        seat = self.seat
        if seat is None:
            raise Refused("not_seated", "That token's player has no seat in this game.")
        return seat

    @property
    def seats(self) -> list[SeatView]:
        return self.table.seat_views()

    @property
    def hand(self) -> Hand | None:
        return self.table.game.hand if self.table.is_dealt else None

    @property
    def you(self) -> You | None:
        seat = self.seat
        return None if seat is None else self.seen_from(seat)

    def seen_from(self, seat: int) -> You:
        table = self.table
        if table.turn != seat:
            return You(seat, table.game.cards(seat) if table.is_dealt else ())
        position = table.position
        hand = position.hand
        return You(seat, position.cards, hand.legal_bids, hand.barred_bid, position.legal_cards)

    @property
    def daily(self) -> DailyEntry | None:
        return daily_entry(self.table.row, self.now)

    @property
    def match(self) -> MatchEntry | None:
        row = self.table.row
        return MatchEntry(row.match_id, row.board, row.rotation, row.entrant_places) if row.match_id else None

    @property
    def seed_hash(self) -> str:
        return seed_hash(self.table.row.seed)

    @property
    def events(self) -> list[dict[str, Any]]:
        return list(events_after(self.table, EventId(self.since))) if self.since < self.table.version else []
