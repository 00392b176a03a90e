"""The error that a service raises to refuse a request."""

from typing import Any, NamedTuple


class FieldError(NamedTuple):
    field: str  # as in rules.hand_sizes[2]; empty for the body as a whole
    detail: str
    code: str


class Refused(Exception):
    """`code` is stable, the text is for people, and `extra` holds more fields for the response."""

    def __init__(self, code: str, detail: str, **extra: Any) -> None:
        super().__init__(detail)
        self.code = code
        self.extra = extra


def invalid(field: str, detail: str, code: str = "invalid_value") -> Refused:
    """`code` is one of those that docs/api.md lists for a field."""
    return Refused("invalid_request", detail, errors=[FieldError(field, detail, code)])
