"""Notices: what a player needs to know of all their games, without watching any."""

import time
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from ohhell.services.context import AppContext
from ohhell.services.errors import Refused
from ohhell.services.games.table import Table
from ohhell.services.games.table_seats import OPEN_SEAT
from ohhell.store import notices
from ohhell.store.log import Mark
from ohhell.store.notices import Notice, Owner

KEPT = timedelta(weeks=1)
MARGIN = timedelta(hours=1)  # kept beyond that, since machines' clocks differ


class Feed(NamedTuple):
    items: list[Notice]
    next: str


def notices_of(table: Table, requested_by: str | None, now: datetime) -> list[Notice]:
    """For the changes that are about to be saved. Whoever asked for them has them in their answer."""
    if table.row.match_id:
        return []
    return [
        Notice(kind, table.row.id, player_id, table.version, now)
        for seat, player_id in table.players.items()
        if player_id != requested_by
        for kind in _types_for(table, seat)
    ]


def _types_for(table: Table, seat: int) -> Iterator[str]:
    if table.is_dealt and (table.is_new or OPEN_SEAT in table.stored_seats):
        yield "game_started"
    if table.seats[seat].autoplay and not table.stored_seats[seat].autoplay:
        yield "autoplay"
    if table.turn == seat and table.turn_is_new and table.seats[seat].is_active:
        yield "your_turn"
    entries = [step.entry for step in table.steps]
    if table.just_finished or Mark.ABANDONED in entries:
        yield "game_over"
    if Mark.REMATCH in entries:
        yield "rematch"


def read_feed(
    ctx: AppContext, owner: Owner, owner_id: str, limit: int, cursor: tuple[int, ...] = (), wait: float = 0
) -> Feed:
    """A cursor is the id of the last notice read, and a time before which there is no unread one."""
    if cursor and datetime.fromtimestamp(cursor[1], UTC) < ctx.now() - KEPT:
        raise Refused(
            "cursor_expired",
            f"Notices are kept for {KEPT.days} days, and that cursor is older. Ask with no cursor to start "
            "again from now, then read the list of games.",
        )
    if not cursor:
        notices.mark_watched(ctx.db, owner, owner_id)
    last_id = cursor[0] if cursor else notices.last_id(ctx.db, owner, owner_id)
    give_up_at = time.monotonic() + wait
    with ctx.wakeups.watch(owner_id, last_id) as subscription:
        while True:
            subscription.clear()
            found = notices.after(ctx.db, owner, owner_id, last_id, limit)
            time_left = give_up_at - time.monotonic()
            if found or time_left <= 0 or ctx.wakeups.closed:
                read_up_to = found[-1].at if len(found) == limit else ctx.now()
                return Feed(found, f"{found[-1].id if found else last_id}.{int(read_up_to.timestamp())}")
            subscription.wait(time_left)


def delete_expired(ctx: AppContext) -> None:
    notices.delete_before(ctx.db, ctx.now() - KEPT - MARGIN)
