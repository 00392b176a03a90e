"""Reading a feed of notices: what a player needs to know of all their games, without watching any."""

from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from ohhell.services.context import AppContext
from ohhell.services.errors import Refused
from ohhell.services.long_poll import long_poll
from ohhell.store import notices
from ohhell.store.notices import FeedItem, Owner
from ohhell.store.wakeups import Subscription

KEPT = timedelta(weeks=1)
MARGIN = timedelta(hours=1)  # notices are kept this much longer, since machines' clocks differ


class Feed(NamedTuple):
    items: list[FeedItem]
    next: str


def read_feed(
    ctx: AppContext, owner: Owner, owner_id: str, limit: int, cursor: tuple[int, ...] = (), wait: float = 0
) -> Feed:
    """A cursor has the id of the last notice read, and the time up to which the feed has been read."""
    if cursor and datetime.fromtimestamp(cursor[1], UTC) < ctx.now() - KEPT:
        raise _expired(f"Notices are kept for {KEPT.days} days, and that cursor is older.")
    if not cursor:
        notices.mark_watched(ctx.db, owner, owner_id)
        notices.publish(ctx.db, owner_id)
    last_id = cursor[0] if cursor else notices.last_id(ctx.db, owner, owner_id)

    def check(subscription: Subscription, is_last: bool) -> Feed | None:
        subscription.seen = last_id
        if last_id > notices.publish(ctx.db, owner_id):
            raise _expired("That cursor is ahead of this feed.")
        found = notices.after(ctx.db, owner, owner_id, last_id, limit)
        if not (found or is_last):
            return None
        read_up_to = found[-1].at if len(found) == limit else ctx.now()
        return Feed(found, f"{found[-1].id if found else last_id}.{int(read_up_to.timestamp())}")

    return long_poll(ctx, owner_id, wait, check)


def _expired(reason: str) -> Refused:
    advice = "Ask with no cursor to start again from now, then read the list of games."
    return Refused("cursor_expired", f"{reason} {advice}")


def publish_for_apps(ctx: AppContext) -> None:
    """So that an app which seldom reads its feed doesn't find more in the outbox than one read can move."""
    for app_id in notices.apps_to_publish(ctx.db):
        notices.publish(ctx.db, app_id)


def delete_expired(ctx: AppContext) -> None:
    notices.delete_before(ctx.db, ctx.now() - KEPT - MARGIN)
