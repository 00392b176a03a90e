"""An error, as the server words it."""

import datetime as dt

from ohhell.client.shapes.base import Shape


class FieldError(Shape):
    field: str
    detail: str
    code: str = ""


class Problem(Shape):
    type: str
    title: str
    status: int
    code: str
    detail: str
    errors: list[FieldError]
    opens_at: dt.datetime | None
