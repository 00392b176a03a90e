"""A table's past, replayed from its log."""

from collections.abc import Iterator
from typing import NamedTuple

from ohhell.game.cards import Bid, Suit
from ohhell.game.game import Game
from ohhell.game.hand import Hand
from ohhell.game.seats import By
from ohhell.services.errors import Refused
from ohhell.services.games.table import Status, Step, Table
from ohhell.store.log import MoveMade, SeatChanged


class ScorepadRow(NamedTuple):
    number: int
    size: int
    dealer: int
    trump: Suit | None
    bids: tuple[Bid | None, ...]
    tricks_won: tuple[int, ...]
    points: tuple[int, ...] | None
    scores: tuple[int, ...]


def scorepad_row(hand: Hand, game: Game) -> ScorepadRow:
    points = hand.points if hand.is_over else None
    return ScorepadRow(
        hand.number, hand.size, hand.dealer, hand.trump, hand.bids, hand.tricks_won, points, game.scores
    )


def scorepad(table: Table) -> list[ScorepadRow]:
    return [scorepad_row(hand, game) for hand, game in hands(table)]


def steps_since(table: Table, version: int) -> Iterator[Step]:
    """The steps that made the versions above `version`."""
    if version < table.stored_version:
        past = Table(table.row, table.names, at_version=max(version, 1))
        if version < 1:
            yield Step(1, None, past.game.hand, past.game, dealt=past.is_dealt)
        yield from map(past.apply, table.log.up_to(table.stored_version).entries(after=past.version))
    yield from (step for step in table.steps if step.version > version)


def hands(table: Table) -> list[tuple[Hand, Game]]:
    """Each hand dealt so far as it stood last, and the game at that point."""
    row = table.row
    first = Game.begin(row.rules, row.seed, row.first_dealer)
    return list(first.replay(table.log.moves())) if table.is_dealt else []


def exact_bids(table: Table) -> list[int]:
    """By seat, how many bids were made."""
    finished = [hand for hand, _ in hands(table) if hand.is_over]
    return [
        sum(hand.bids[seat] == hand.tricks_won[seat] for hand in finished) for seat in range(len(table.seats))
    ]


def first_move_since(table: Table, version: int) -> MoveMade | None:
    return next((entry for entry in table.log.entries(after=version) if isinstance(entry, MoveMade)), None)


def timeouts_in_a_row(table: Table, seat: int) -> int:
    """Counted since the seat's player last moved or took it back."""
    count = 0
    for entry in table.log.entries():
        if isinstance(entry, MoveMade | SeatChanged) and entry.seat == seat:
            count = count + 1 if isinstance(entry, MoveMade) and entry.by is By.CLOCK else 0
    return count


def check_finished(table: Table) -> None:
    if table.status is not Status.FINISHED:
        raise Refused("game_not_over", f"This needs a finished game, and this one is {table.status}.")
