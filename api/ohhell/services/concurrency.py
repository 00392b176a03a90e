"""Keeping long work from stalling a web process's other requests, which share its one thread."""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import TypeVar

from gevent import monkey
from gevent.threadpool import ThreadPool

from ohhell.services.callers import UNLIMITED, Caller
from ohhell.services.errors import Refused

T = TypeVar("T")

YIELD_EVERY_SECONDS = 0.005
MAX_QUEUED = 6
MAX_QUEUED_PER_CALLER = 2
MAX_QUEUED_PER_APP = MAX_QUEUED - MAX_QUEUED_PER_CALLER  # at any scale, so that others always have room

_queued: list[Caller] = []  # the caller of each job that is waiting for the thread, or running on it
_caller: ContextVar[Caller] = ContextVar("caller", default=UNLIMITED)


def yielding(items: Iterable[T]) -> Iterator[T]:
    """Go through `items`, letting other requests run every few milliseconds."""
    yield_at = time.monotonic() + YIELD_EVERY_SECONDS
    for item in items:
        yield item
        if time.monotonic() > yield_at:
            time.sleep(1e-6)  # gevent doesn't poll its sockets for a sleep of 0
            yield_at = time.monotonic() + YIELD_EVERY_SECONDS


@contextmanager
def on_behalf_of(caller: Caller) -> Iterator[None]:
    """Within this, jobs for `run_in_thread` count against that caller's limit."""
    before = _caller.set(caller)
    try:
        yield
    finally:
        _caller.reset(before)


def run_in_thread(job: Callable[[], T]) -> T:
    """Run work that cannot yield on a real thread."""
    caller = _caller.get()
    for account in caller.accounts:
        limit = min(account.limit(MAX_QUEUED_PER_CALLER), MAX_QUEUED_PER_APP)
        if sum(account in other.accounts for other in _queued) >= limit:
            detail = f"The limit is {limit} reviews and expert moves at once from {account.label}."
            raise Refused("rate_limited", detail)
    if len(_queued) >= MAX_QUEUED:
        raise Refused("unavailable", "The bots are busy thinking for others. Try again shortly.")
    _queued.append(caller)
    try:
        return _thread_pool().apply(job) if monkey.is_module_patched("threading") else job()
    finally:
        _queued.remove(caller)


@cache
def _thread_pool() -> ThreadPool:
    return ThreadPool(1)
