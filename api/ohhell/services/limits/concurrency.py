"""Keeping long work from stalling a web process's other requests, which share its one thread."""

import sys
import time
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import TypeVar

from gevent import monkey
from gevent.threadpool import ThreadPool

from ohhell.services.errors import Refused
from ohhell.services.limits import cpu_share
from ohhell.services.limits.callers import Caller

T = TypeVar("T")

YIELD_EVERY_SECONDS = 0.002
MAX_QUEUED = 6
MAX_QUEUED_PER_CALLER = 2
MAX_QUEUED_PER_APP = MAX_QUEUED - MAX_QUEUED_PER_CALLER  # whatever its scale, so that others have room

_queued: list[Caller] = []  # the caller of each job that is waiting for the thread, or running on it


def yielding(items: Iterable[T]) -> Iterator[T]:
    """Go through `items`, letting other requests run every few milliseconds."""
    yield_at = time.monotonic() + YIELD_EVERY_SECONDS
    for item in items:
        yield item
        if time.monotonic() > yield_at:
            time.sleep(cpu_share.POLL)
            cpu_share.throttle()
            yield_at = time.monotonic() + YIELD_EVERY_SECONDS


def run_in_thread(job: Callable[[], T]) -> T:
    """Run work that cannot yield on a real thread."""
    caller = cpu_share.metered_caller()
    _check_room(caller)
    _queued.append(caller)
    try:
        if not monkey.is_module_patched("threading"):
            return job()
        timed: tuple[T, float] = _thread_pool().apply(_timed, (job,))
    finally:
        _queued.remove(caller)
    result, seconds = timed
    cpu_share.charge(seconds)
    return result


def _check_room(caller: Caller) -> None:
    for account in caller.accounts:
        limit = min(account.limit(MAX_QUEUED_PER_CALLER), MAX_QUEUED_PER_APP)
        if sum(account in other.accounts for other in _queued) >= limit:
            detail = f"The limit is {limit} reviews and expert moves at once from {account.label}."
            raise Refused("rate_limited", detail)
    if len(_queued) >= MAX_QUEUED:
        raise Refused("unavailable", "The bots are busy thinking for others. Try again shortly.")


def _timed(job: Callable[[], T]) -> tuple[T, float]:
    began = time.thread_time()
    return job(), time.thread_time() - began


@cache
def _thread_pool() -> ThreadPool:
    sys.setswitchinterval(0.0005)  # a request waits for the interpreter again after each system call
    return ThreadPool(1)
