"""What all bodies and queries have in common."""

from collections.abc import Collection, Mapping
from difflib import get_close_matches
from typing import Any

from marshmallow import EXCLUDE, Schema, ValidationError, pre_load

from ohhell.web.bodies.faults import described

MAX_UNKNOWN = 5  # that are named, since guessing what each one meant is slow


class Body(Schema):
    @classmethod
    def is_required(cls) -> bool:
        return any(field.required for field in cls._declared_fields.values())

    @pre_load
    def _check_fields(self, data: Any, **_: Any) -> dict[str, Any]:
        """Null stands for a field left out."""
        if not isinstance(data, dict):
            raise ValidationError(f"Must be a JSON object, not {described(data)}.")
        if unknown := [name for name in data if name not in self.fields][:MAX_UNKNOWN]:
            raise ValidationError({name: [self._not_a_field(name)] for name in unknown})
        return {name: value for name, value in data.items() if value is not None}

    def _not_a_field(self, name: str) -> str:
        if close := get_close_matches(name[:40].lower(), list(self.fields), n=1):
            return f'Unknown field. Did you mean "{close[0]}"?'
        return f"Unknown field. The fields here are: {', '.join(self.fields) or 'none'}."


class Query(Schema):
    class Meta:
        unknown = EXCLUDE  # browsers and proxies add parameters of their own


def the_one_of(data: Mapping[str, Any], names: Collection[str]) -> Any:
    """The value of whichever field was sent, where exactly one must be."""
    sent = [name for name in names if name in data]
    if len(sent) != 1:
        choice = " or ".join(f'"{name}"' for name in names)
        detail = f"Send {choice}, not both." if sent else f"Send {choice}."
        raise ValidationError(detail, (sent or list(names))[0])
    return data[sent[0]]
