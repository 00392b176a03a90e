"""A game's events, as a list or as a stream."""

from itertools import islice
from operator import itemgetter

from flask import Response, request

from ohhell.services import visits
from ohhell.services.errors import invalid
from ohhell.web.answers import JSON, Json, answer, page, prefers
from ohhell.web.bodies.base import Query
from ohhell.web.bodies.faults import described
from ohhell.web.bodies.fields import Cursor, page_size
from ohhell.web.bodies.game_fields import MAX_VERSION, version
from ohhell.web.context import house, token
from ohhell.web.event_stream import EVENT_STREAM, open_stream
from ohhell.web.operation_docs import Answer
from ohhell.web.resource import Resource, Token
from ohhell.web.shapes.events import LAST_INDEX, EventId, EventPage, show_events

events = Resource("Events", "Follow a game as it happens.")

_EVENT_ID = Cursor(MAX_VERSION, LAST_INDEX)


class EventsQuery(Query):
    since = version("Give the events after this version.", low=0, load_default=0)
    limit = page_size(default=1000, most=10_000)
    cursor = _EVENT_ID


@events.get(
    "/v1/games/<id:id>/events",
    Answer(
        EventPage,
        "The events, in order.",
        as_text={EVENT_STREAM: "An unnamed message an Event, with its id."},
    ),
    Answer(
        None, "For a stream: the game has ended and there is no more, so a browser stops reconnecting.", 204
    ),
    query=EventsQuery,
    token=Token.OPTIONAL,
)
def list_events(id: str, query: Json) -> Response:
    """List or stream a game's events

    Events are the same for every viewer, so they need no token. With `Accept: text/event-stream` they come as
    Server-Sent Events until the game ends, and the header `Last-Event-ID` overrides `since`. A browser gives
    up for good on a 429 or 503, so a stream reports a passing fault as 200 with `retry:`, and closes.
    """
    after = EventId(*query.get("cursor", [query["since"]]))
    if prefers(EVENT_STREAM, over=JSON):
        return open_stream(id, _last_event_id() or after)
    found = show_events(visits.look(house(), id, token()).table, after)
    return answer(page(list(islice(found, query["limit"] + 1)), query["limit"], dict, itemgetter("id")))


def _last_event_id() -> EventId | None:
    if not (text := request.headers.get("Last-Event-ID", "").strip()):
        return None
    if not (read := _EVENT_ID.read(text if "." in text else f"{text}.{LAST_INDEX}")):
        raise invalid(
            "Last-Event-ID", f"Last-Event-ID must be an event's id, like 12.0, not {described(text)}."
        )
    return EventId(*read)
