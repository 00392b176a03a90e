"""What is wrong with a request, field by field."""

from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

from marshmallow.exceptions import SCHEMA

MAX_FAULTS = 20


class Fault(NamedTuple):
    field: str  # as in rules.hand_sizes[2]; empty for the body as a whole
    detail: str


class Invalid(Exception):
    """Made from marshmallow's nested messages."""

    def __init__(self, messages: Any) -> None:
        self.faults = list(islice(_flatten(messages, ""), MAX_FAULTS))
        sentences = (f"{field}: {detail}" if field else detail for field, detail in self.faults[:3])
        super().__init__(" ".join(sentences))


def shown(text: str, limit: int = 40) -> str:
    """A caller's text, made short and printable enough to be quoted back."""
    printable = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text[:limit])
    return printable + ("…" if len(text) > limit else "")


def described(value: object) -> str:
    """A JSON value, for the end of "must be …, not"."""
    match value:
        case None:
            return "null"
        case bool():
            return str(value).lower()
        case str():
            return f'"{shown(value)}"'
        case list():
            return "a list"
        case dict():
            return "an object"
    return shown(str(value))


def _flatten(messages: Any, path: str) -> Iterator[Fault]:
    if isinstance(messages, dict):
        for key, inner in messages.items():
            step = "" if key == SCHEMA else f"[{key}]" if isinstance(key, int) else f".{shown(key)}"
            yield from _flatten(inner, path + step)
    elif isinstance(messages, list):
        for message in messages:
            yield from _flatten(message, path)
    else:
        yield Fault(path.removeprefix("."), messages)
