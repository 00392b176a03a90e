"""Keeping long work from stalling a web worker's other requests, which share its one thread."""

import time
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import TypeVar

from gevent import monkey
from gevent.threadpool import ThreadPool

from ohhell.services.errors import Refused

T = TypeVar("T")

BREATH_SECONDS = 0.005
MAX_THINKERS_IN_LINE = 4

_in_line = 0


def breathing(items: Iterable[T]) -> Iterator[T]:
    """Go through `items`, letting other requests run every few milliseconds."""
    breathe_at = time.monotonic() + BREATH_SECONDS
    for item in items:
        yield item
        if time.monotonic() > breathe_at:
            time.sleep(1e-6)  # gevent doesn't look at its sockets for a sleep of 0
            breathe_at = time.monotonic() + BREATH_SECONDS


def aside(think: Callable[[], T]) -> T:
    """Run work that cannot breathe on a real thread."""
    global _in_line
    if not monkey.is_module_patched("threading"):
        return think()
    if _in_line >= MAX_THINKERS_IN_LINE:
        raise Refused("unavailable", "The bots are busy thinking for others. Try again shortly.")
    _in_line += 1
    try:
        return _thinker().apply(think)
    finally:
        _in_line -= 1


@cache
def _thinker() -> ThreadPool:
    return ThreadPool(1)
