"""Server-Sent Events. A stream holds neither a connection, nor the game, nor its request while it waits."""

from collections.abc import Iterator
from typing import NamedTuple

import orjson
from flask import Response

from ohhell.services import visits
from ohhell.services.errors import Refused
from ohhell.services.house import House
from ohhell.services.table import Table
from ohhell.services.waiting import watching
from ohhell.store.database import TRANSIENT_ERRORS
from ohhell.web import context, limits
from ohhell.web.answers import no_content
from ohhell.web.shapes.events import EventId, show_events
from ohhell.web.waiters import RETRY_SECONDS, waiting_room

EVENT_STREAM = "text/event-stream"
HEARTBEAT_SECONDS = 15  # a client that has gone shows only on a write

_RETRY_SOON = b"retry: 1000\n\n"


class _News(NamedTuple):
    messages: bytes
    last: EventId  # where the next read begins
    version: int
    has_ended: bool


def open_stream(game_id: str, after: EventId) -> Response:
    house = context.house()
    try:
        news = _news(visits.look(house, game_id, context.token()).table, after)
    except TRANSIENT_ERRORS:
        return _respond(iter([_RETRY_SOON]))
    if news.has_ended and not news.messages:
        return no_content()
    return _respond(_stream(house, game_id, limits.caller(), news))


def _respond(chunks: Iterator[bytes]) -> Response:
    return Response(chunks, content_type=EVENT_STREAM, headers={"X-Accel-Buffering": "no"})


def _stream(house: House, game_id: str, caller: str | None, news: _News) -> Iterator[bytes]:
    yield _RETRY_SOON + news.messages
    news = news._replace(messages=b"")
    try:
        with waiting_room.place(house.settings, caller), watching(house, game_id, news.version) as watch:
            while not news.has_ended and not house.wakeups.closed:
                if not watch.wait(HEARTBEAT_SECONDS):
                    yield b": heartbeat\n\n"
                elif not house.wakeups.closed:
                    news = _news(watch.look(None).table, news.last)
                    yield news.messages
    except Refused as refusal:
        yield f": {refusal.code}: {refusal}\nretry: {RETRY_SECONDS * 1000}\n\n".encode()
    except TRANSIENT_ERRORS:
        return  # the client comes back with Last-Event-ID


def _news(table: Table, after: EventId) -> _News:
    events = show_events(table, after)
    messages = b"".join(
        b"id: %s\ndata: %s\n\n" % (event["id"].encode(), orjson.dumps(event)) for event in events
    )
    return _News(messages, max(after, EventId(table.version)), table.version, table.has_ended)
