from typing import Generic, TypeVar

from msgspec import Struct

Item = TypeVar("Item")


class Shape(Struct, gc=False):
    """JSON has no cycles, so the garbage collector need not visit a match's thousands of games."""


class Page(Shape, Generic[Item]):
    items: list[Item]
    next: str | None
