"""Reading Server-Sent Events."""

import json

STREAM = {"Accept": "text/event-stream"}


def read_events(lines):
    """Each message's event, checking that the message is unnamed and has that event's id."""
    message = {}
    for line in lines:
        if line:
            name, _, value = line.partition(": ")
            message[name] = value
            continue
        if "data" in message:
            event = json.loads(message["data"])
            assert message.keys() == {"id", "data"}
            assert message["id"] == event["id"]
            yield event
        message = {}
