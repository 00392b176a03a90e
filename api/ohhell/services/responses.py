"""What services give to the response schemas: flat fields, and pages of lists."""

from collections.abc import Iterable
from itertools import islice
from typing import Any, TypeAlias

Fields: TypeAlias = dict[str, Any]
Cursor: TypeAlias = tuple[int, ...]  # a place in a list
Listed: TypeAlias = Iterable[tuple[Cursor, Any]]  # a list's items in order, each after its cursor


def pick(source: object, *names: str) -> Fields:
    return {name: getattr(source, name) for name in names}


def page_of(listed: Listed, limit: int) -> Fields:
    """The first `limit` items. If `listed` has more, `next` is the cursor of the last one on the page."""
    found = list(islice(listed, limit + 1))
    following = ".".join(map(str, found[limit - 1][0])) if len(found) > limit else None
    return {"items": [item for _, item in found[:limit]], "next": following}
