"""A finished game, whole."""

from collections.abc import Iterator
from datetime import datetime

from ohhell.game.deal import deals
from ohhell.game.seats import By
from ohhell.services.table import Table
from ohhell.store.log import MoveMade
from ohhell.web.answers import Json, moment
from ohhell.web.shapes.base import Shape, card, choice, many, one, or_null, text, time, whole
from ohhell.web.shapes.game import DailyEntry, MatchEntry, show_daily_entry, show_match_entry
from ohhell.web.shapes.hands import Deal, show_deal
from ohhell.web.shapes.rules import Rules, show_rules
from ohhell.web.shapes.seats import Seat, show_seats


class RecordedMove(Shape):
    hand = whole("The number of its hand.")
    seat = whole()
    bid = or_null(whole())
    card = or_null(card())
    by = choice(By)


class Record(Shape):
    id = text()
    rules = one(Rules)
    seed = text()
    first_dealer = whole()
    seats = many(Seat, "As they were at the end.")
    deals = many(Deal)
    moves = many(RecordedMove, "In order.")
    scores = many(whole(), "By seat.")
    winners = many(whole())
    daily = or_null(one(DailyEntry))
    match = or_null(one(MatchEntry))
    created_at = time()
    finished_at = time()


def show_record(table: Table, now: datetime) -> Json:
    """Only for a table that `history.check_record_is_open` has passed."""
    row = table.row
    return {
        "id": row.id,
        "rules": show_rules(row.rules),
        "seed": row.seed,
        "first_dealer": row.first_dealer,
        "seats": show_seats(table),
        "deals": [show_deal(deal) for deal in deals(row.rules, row.seed, row.first_dealer)],
        "moves": list(_show_moves(table)),
        "scores": table.game.scores,
        "winners": table.game.winners,
        "daily": show_daily_entry(row, now),
        "match": show_match_entry(row),
        "created_at": moment(row.created_at),
        "finished_at": moment(row.ended_at),
    }


def _show_moves(table: Table) -> Iterator[Json]:
    rules = table.row.rules
    hands = (
        number for number, size in enumerate(rules.hand_sizes, 1) for _ in range(rules.moves_in_hand(size))
    )
    moves = (entry for entry in table.log.entries() if isinstance(entry, MoveMade))
    for hand, (seat, move, by) in zip(hands, moves, strict=True):
        bid, played = (move, None) if isinstance(move, int) else (None, move)
        yield {"hand": hand, "seat": seat, "bid": bid, "card": played, "by": by}
