"""The rows of the two CSV exports: one for each game and entrant, and one for each hand and entrant."""

import csv
import io
from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias

from ohhell.game.hand import Hand
from ohhell.game.match.standings import SeatResult

Row: TypeAlias = Sequence[object]

_WHO = ("board", "rotation", "entrant", "seat", "name", "level")
GAME_COLUMNS = (*_WHO, "hands", "score", "exact_bids", "timeouts", "won", "win_share", "player_id")
HAND_COLUMNS = (*_WHO, "hand", "size", "trump", "bid_order", "bid", "tricks", "points", "player_id")

_FORMULA_SIGNS = tuple("=+-@\uff1d\uff0b\uff0d\uff20")  # the last four are their full-width forms


class Participant(NamedTuple):
    """An entrant in one game."""

    board: int
    rotation: int
    place: int
    seat: int
    name: str | None
    level: str | None
    player_id: str | None


def game_row(who: Participant, result: SeatResult, timeouts: int) -> Row:
    won, win_share = (1, 1 / result.winners) if result.winners else (0, 0.0)
    figures = result.hands, result.score, result.exact_bids, timeouts, won, win_share
    return *_identify(who), *figures, who.player_id


def hand_row(who: Participant, hand: Hand) -> Row:
    """`bid_order` is 1 for the seat that bids first, and highest for the dealer."""
    seat = who.seat
    bid_order = (seat - hand.dealer - 1) % hand.rules.players + 1
    figures = bid_order, hand.bids[seat], hand.tricks_won[seat], hand.points[seat]
    return *_identify(who), hand.number, hand.size, hand.trump or "none", *figures, who.player_id


def as_csv(rows: Iterable[Row]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()


def _identify(who: Participant) -> Row:
    return who.board, who.rotation, who.place, who.seat, escape_formulas(who.name or ""), who.level


def escape_formulas(name: str) -> str:
    """An apostrophe keeps a spreadsheet from reading a formula. Some split a row at semicolons, too."""
    parts = name.split(";")
    return ";".join(f"'{part}" if part.lstrip(' "').startswith(_FORMULA_SIGNS) else part for part in parts)
