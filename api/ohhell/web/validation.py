"""Saying what is wrong with a request, field by field."""

from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

from marshmallow.exceptions import SCHEMA

MAX_ERRORS = 20


class FieldError(NamedTuple):
    field: str  # as in rules.hand_sizes[2]; empty for the body as a whole
    detail: str


class InvalidRequest(Exception):
    """Made from marshmallow's nested messages."""

    def __init__(self, messages: Any) -> None:
        self.errors = list(islice(_flatten(messages, ""), MAX_ERRORS))
        sentences = (
            f"{each.field}: {each.detail}" if each.field else each.detail for each in self.errors[:3]
        )
        super().__init__(" ".join(sentences))


def excerpt(text: str, limit: int = 40) -> str:
    """A client's text, made short and printable enough to be quoted back."""
    printable = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text[:limit])
    return printable + ("…" if len(text) > limit else "")


def describe(value: object) -> str:
    """A JSON value, for the end of "must be …, not"."""
    match value:
        case None:
            return "null"
        case bool():
            return str(value).lower()
        case str():
            return f'"{excerpt(value)}"'
        case list():
            return "a list"
        case dict():
            return "an object"
    return excerpt(str(value))


def _flatten(messages: Any, path: str) -> Iterator[FieldError]:
    if isinstance(messages, dict):
        for key, inner in messages.items():
            step = "" if key == SCHEMA else f"[{key}]" if isinstance(key, int) else f".{excerpt(key)}"
            yield from _flatten(inner, path + step)
    elif isinstance(messages, list):
        for message in messages:
            yield from _flatten(message, path)
    else:
        yield FieldError(path.removeprefix("."), messages)
