"""Short ways to describe a response."""

from enum import StrEnum
from typing import Any, TypeAlias

from marshmallow import EXCLUDE, Schema, fields

from ohhell.web.answers import Json
from ohhell.web.vocabulary import CARD_PATTERN, enum_reference

Field: TypeAlias = fields.Field[Any]


class Shape(Schema):
    class Meta:
        unknown = EXCLUDE  # so that the document lets a later release add fields


def text(doc: str = "") -> Field:
    return _plain(doc, {"type": "string"})


def whole(doc: str = "") -> Field:
    return _plain(doc, {"type": "integer"})


def number(doc: str = "") -> Field:
    return _plain(doc, {"type": "number"})


def flag(doc: str = "") -> Field:
    return _plain(doc, {"type": "boolean"})


def time(doc: str = "") -> Field:
    return _plain(doc, {"type": "string", "format": "date-time"})


def day(doc: str = "") -> Field:
    return _plain(doc, {"type": "string", "format": "date"})


def card(doc: str = "") -> Field:
    return _plain(doc, {"type": "string", "pattern": CARD_PATTERN})


def choice(enum: type[StrEnum], doc: str = "") -> Field:
    return _plain(doc, enum_reference(enum))


def one(shape: type[Shape], doc: str = "") -> Field:
    return fields.Nested(shape, required=True, metadata=_described(doc))


def many(each: Field | type[Shape], doc: str = "") -> Field:
    return fields.List(one(each) if isinstance(each, type) else each, required=True, metadata=_described(doc))


def or_null(field: Field) -> Field:
    field.allow_none = True
    return field


def if_it_applies(field: Field) -> Field:
    field.required = False
    return field


def _plain(doc: str, spec: Json) -> Field:
    return fields.Raw(required=True, metadata=spec | _described(doc))


def _described(doc: str) -> Json:
    return {"description": doc} if doc else {}


class Page(Shape):
    next = or_null(text("The `cursor` of the next page, if there is one."))
