"""The error that a service raises to refuse a request."""

from typing import Any


class Refused(Exception):
    """`code` is stable, the text is for people, and `extra` holds more fields for the response."""

    def __init__(self, code: str, detail: str, *, field: str | None = None, **extra: Any) -> None:
        super().__init__(detail)
        self.code = code
        self.field = field
        self.extra = extra


def invalid(field: str, detail: str) -> Refused:
    return Refused("invalid_request", detail, field=field)
