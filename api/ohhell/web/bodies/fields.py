"""Fields of the general kinds: numbers, switches, words, lists and text."""

import math
import re
import unicodedata
from collections.abc import Mapping
from enum import StrEnum
from typing import Any, TypeVar

from marshmallow import Schema, ValidationError, fields

from ohhell.services.thinking import breathing
from ohhell.web.answers import Json
from ohhell.web.bodies.faults import described
from ohhell.web.vocabulary import enum_reference

T = TypeVar("T")

_WHOLE = re.compile(r"[+-]?[0-9]{1,18}")


class Typed(fields.Field[T]):
    """A field that reads a value as people type it, or says what it expected."""

    expected = ""

    def __init__(self, doc: str, spec: Json, **options: Any) -> None:
        super().__init__(metadata=spec | ({"description": doc} if doc else {}), **options)

    def read(self, value: Any) -> T | None:
        """None if it cannot be read."""
        raise NotImplementedError

    def _deserialize(self, value: Any, attr: str | None, data: Mapping[str, Any] | None, **_: Any) -> T:
        if (read := self.read(value)) is None:
            raise ValidationError(f"Must be {self.expected}, not {described(value)}.")
        return read


class Whole(Typed[int]):
    def __init__(self, doc: str, low: int, high: int, **options: Any) -> None:
        super().__init__(doc, {"type": "integer", "minimum": low, "maximum": high}, **options)
        self.range = range(low, high + 1)
        self.expected = f"a whole number from {low} to {high}"

    def read(self, value: Any) -> int | None:
        if (isinstance(value, str) and _WHOLE.fullmatch(value := value.strip())) or (
            isinstance(value, float) and value.is_integer()
        ):
            value = int(value)
        return value if type(value) is int and value in self.range else None


class Wait(Typed[float]):
    """Asking for too long is no fault: the answer just comes sooner."""

    LONGEST = 25
    expected = "a number of seconds, 0 or more"

    def __init__(self, doc: str) -> None:
        super().__init__(
            f"{doc} More than {self.LONGEST} counts as {self.LONGEST}.", {"type": "number", "minimum": 0}
        )

    def read(self, value: Any) -> float | None:
        try:
            seconds = math.nan if isinstance(value, bool) else float(value)
        except (TypeError, ValueError, OverflowError):
            return None
        return min(seconds, self.LONGEST) if seconds >= 0 else None


class Switch(Typed[bool]):
    expected = "true or false"

    def __init__(self, doc: str) -> None:
        super().__init__(doc, {"type": "boolean"})

    def read(self, value: Any) -> bool | None:
        if isinstance(value, str):
            return {"true": True, "false": False}.get(value.strip().lower())
        return value if isinstance(value, bool) else None


class Word(Typed[T]):
    """One of some words, whatever its case and whether it has spaces, hyphens or underscores."""

    def __init__(
        self, doc: str, spec: Json, meanings: Mapping[str, T], expected: str, **options: Any
    ) -> None:
        super().__init__(doc, spec, **options)
        self.meanings = {_plain(word): meaning for word, meaning in meanings.items()}
        self.expected = expected

    def read(self, value: Any) -> T | None:
        return self.meanings.get(_plain(value)) if isinstance(value, str) else None


class Choice(Word[StrEnum]):
    def __init__(
        self, doc: str, enum: type[StrEnum], also: Mapping[str, StrEnum] = {}, **options: Any
    ) -> None:
        meanings = {word: member for member in enum for word in (member.value, member.name)}
        super().__init__(
            doc, enum_reference(enum), {**meanings, **also}, f"one of {', '.join(enum)}", **options
        )


class Cursor(Typed[tuple[int, ...]]):
    """Numbers joined by dots, each below its own bound."""

    expected = "the `next` of an earlier page"

    def __init__(self, *bounds: int) -> None:
        super().__init__("The `next` of the page before.", {"type": "string"})
        self.parts = [Whole("", 0, bound) for bound in bounds]

    def read(self, value: Any) -> tuple[int, ...] | None:
        texts = value.split(".")
        numbers = [part.read(text) for part, text in zip(self.parts, texts, strict=False)]
        found = tuple(number for number in numbers if number is not None)
        return found if len(found) == len(self.parts) == len(texts) else None


class Many(fields.List[Any]):
    def __init__(self, doc: str, each: fields.Field[Any], most: int, **options: Any) -> None:
        super().__init__(each, metadata={"description": doc, "maxItems": most}, **options)
        self.most = most

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> list[Any]:
        if not isinstance(value, list):
            raise ValidationError(f"Must be a list, not {described(value)}.")
        if len(value) > self.most:  # before the items, so that a long list is refused quickly
            raise ValidationError(f"Must have at most {self.most} items, not {len(value)}.")
        return super()._deserialize(breathing(value), *args, **kwargs)


class Part(fields.Nested):
    def __init__(self, doc: str, schema: type[Schema]) -> None:
        super().__init__(schema, metadata={"description": doc} if doc else {})


def page_size(default: int, most: int) -> Whole:
    return Whole("The most items on the page.", 1, most, load_default=default)


def _plain(word: str) -> str:
    return re.sub(r"[\s_\ufe0e\ufe0f-]", "", unicodedata.normalize("NFKC", word)).casefold()
