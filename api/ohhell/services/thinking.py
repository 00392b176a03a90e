"""Keeping long work from stalling a web worker's other requests, which share its one thread."""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import TypeVar

from gevent import monkey
from gevent.threadpool import ThreadPool

from ohhell.services.errors import Refused

T = TypeVar("T")

BREATH_SECONDS = 0.005
MAX_IN_LINE = 6
MAX_IN_LINE_A_CALLER = 2

_line: list[str | None] = []
_caller: ContextVar[str | None] = ContextVar("caller", default=None)


def breathing(items: Iterable[T]) -> Iterator[T]:
    """Go through `items`, letting other requests run every few milliseconds."""
    breathe_at = time.monotonic() + BREATH_SECONDS
    for item in items:
        yield item
        if time.monotonic() > breathe_at:
            time.sleep(1e-6)  # gevent doesn't look at its sockets for a sleep of 0
            breathe_at = time.monotonic() + BREATH_SECONDS


@contextmanager
def thinking_for(caller: str | None) -> Iterator[None]:
    """Within this, `aside` gives that caller only its share of the line."""
    before = _caller.set(caller)
    try:
        yield
    finally:
        _caller.reset(before)


def aside(think: Callable[[], T]) -> T:
    """Run work that cannot breathe on a real thread."""
    caller = _caller.get()
    if caller is not None and _line.count(caller) >= MAX_IN_LINE_A_CALLER:
        limit = f"{MAX_IN_LINE_A_CALLER} reviews and expert moves at once"
        raise Refused("rate_limited", f"The limit is {limit} from one address.")
    if len(_line) >= MAX_IN_LINE:
        raise Refused("unavailable", "The bots are busy thinking for others. Try again shortly.")
    _line.append(caller)
    try:
        return _thinker().apply(think) if monkey.is_module_patched("threading") else think()
    finally:
        _line.remove(caller)


@cache
def _thinker() -> ThreadPool:
    return ThreadPool(1)
