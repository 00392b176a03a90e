"""What happened at a table. Events are the same for every viewer."""

from collections.abc import Iterator
from typing import NamedTuple

from ohhell.game.seats import By, Kind, Level
from ohhell.services import history
from ohhell.services.table import Step, Table
from ohhell.services.thinking import breathing
from ohhell.store.log import Mark, MoveMade, SeatChanged
from ohhell.web.answers import Json
from ohhell.web.shapes.base import Page, Shape, card, choice, flag, if_it_applies, many, or_null, text, whole
from ohhell.web.shapes.hands import show_dealt, show_row, show_trick
from ohhell.web.shapes.seats import show_seat
from ohhell.web.vocabulary import Suit

LAST_INDEX = 99


class EventId(NamedTuple):
    version: int
    place: int = LAST_INDEX  # among the events of that version; by default, after them all


class Event(Shape):
    id = text("`{version}.{index}`. Events that follow from a move share its version.")
    version = whole()
    type = text(
        "`seat_changed`, `hand_dealt`, `bid_made`, `card_played`, `trick_won`, `hand_scored`, `game_over` or "
        "`game_abandoned`. Each field below names the types that have it. Ignore types that you don't know."
    )
    seat = if_it_applies(whole("`seat_changed`, `bid_made`, `card_played`"))
    kind = if_it_applies(choice(Kind, "`seat_changed`"))
    name = if_it_applies(or_null(text("`seat_changed`")))
    level = if_it_applies(or_null(choice(Level, "`seat_changed`")))
    autoplay = if_it_applies(flag("`seat_changed`"))
    number = if_it_applies(whole("`hand_dealt`, `hand_scored`"))
    size = if_it_applies(whole("`hand_dealt`, `hand_scored`"))
    dealer = if_it_applies(whole("`hand_dealt`, `hand_scored`"))
    turn_up = if_it_applies(or_null(card("`hand_dealt`")))
    trump = if_it_applies(or_null(choice(Suit, "`hand_dealt`, `hand_scored`")))
    bid = if_it_applies(whole("`bid_made`"))
    by = if_it_applies(choice(By, "`bid_made`, `card_played`"))
    leader = if_it_applies(whole("`trick_won`"))
    cards = if_it_applies(many(card(), "`trick_won`"))
    card = if_it_applies(card("`card_played`"))
    winner = if_it_applies(whole("`trick_won`"))
    bids = if_it_applies(many(whole(), "`hand_scored`"))
    tricks_won = if_it_applies(many(whole(), "`hand_scored`"))
    points = if_it_applies(many(whole(), "`hand_scored`"))
    scores = if_it_applies(many(whole(), "`hand_scored`, `game_over`"))
    winners = if_it_applies(many(whole(), "`game_over`"))


class EventPage(Page):
    items = many(Event)


def show_events(table: Table, after: EventId) -> Iterator[Json]:
    since = after.version if after.place == LAST_INDEX else after.version - 1
    for step in breathing(history.steps_since(table, since)):
        version = step.version
        for index, (kind, fields) in enumerate(_happenings(table, step)):
            if (version, index) > after:
                yield {"id": f"{version}.{index}", "version": version, "type": kind, **fields}


def _happenings(table: Table, step: Step) -> Iterator[tuple[str, Json]]:
    hand, game = step.hand, step.game
    match step.entry:
        case MoveMade(seat, int(bid), by):
            yield "bid_made", {"seat": seat, "bid": bid, "by": by}
        case MoveMade(seat, played, by):
            yield "card_played", {"seat": seat, "card": played, "by": by}
            if not hand.on_table:
                yield "trick_won", show_trick(hand.tricks[-1])
            if hand.is_over:
                yield "hand_scored", show_row(hand, game.scores)
            if game.is_over:
                yield "game_over", {"scores": game.scores, "winners": game.winners}
        case SeatChanged(seat, to):
            yield "seat_changed", {"seat": seat} | show_seat(table, seat, to)
        case Mark.ABANDONED:
            yield "game_abandoned", {}
    if step.dealt:
        yield "hand_dealt", show_dealt(game.hand)
