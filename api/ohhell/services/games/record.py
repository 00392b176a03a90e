"""A finished game, whole: every deal and every move."""

from collections.abc import Iterator
from typing import NamedTuple

from ohhell.game.cards import Bid, Card
from ohhell.game.deal import Deal
from ohhell.game.seats import By
from ohhell.services.errors import Refused
from ohhell.services.games import history
from ohhell.services.games.table import Table
from ohhell.services.games.view import GameView
from ohhell.services.limits.concurrency import yielding
from ohhell.services.responses import Fields, pick
from ohhell.store.log import MoveMade


class RecordedMove(NamedTuple):
    hand: int
    seat: int
    bid: Bid | None
    card: Card | None
    by: By


def record_of(view: GameView) -> Fields:
    table, kind = view.table, view.table.kind.name
    history.check_finished(table)
    if table.known_seed is None:
        raise Refused("game_not_over", f"A {kind}'s records are withheld until the {kind} is over.")
    deals = [table.deal(number) for number in yielding(range(1, table.game.hand.number + 1))]
    return {
        **pick(table.row, "id", "rules", "seed", "first_dealer", "practice", "created_at"),
        **pick(table.game, "scores", "winners"),
        **view.details(),
        "seats": table.seat_views(),
        "deals": deals,
        "moves": list(yielding(_moves(table, deals))),
        "finished_at": table.row.ended_at,
    }


def _moves(table: Table, deals: list[Deal]) -> Iterator[RecordedMove]:
    hands = (deal.number for deal in deals for _ in range(table.row.rules.moves_in_hand(deal.size)))
    moves = (entry for entry in table.log.entries() if isinstance(entry, MoveMade))
    for hand, (seat, move, by) in zip(hands, moves, strict=True):
        bid, card = (move, None) if isinstance(move, int) else (None, move)
        yield RecordedMove(hand, seat, bid, card, by)
