"""Sharing a web process among callers by the CPU time that their requests use.

Each account has a leaky bucket of CPU time. While the bucket overflows, the account's requests are let in one
at a time, and only when no light caller is being served. So nothing is refused, and no spare time is wasted.
"""

import threading
import time
from contextvars import ContextVar
from functools import lru_cache

import greenlet

from ohhell.services.limits.callers import UNLIMITED, Account, Caller

SHARE = 0.1  # the part of a process's time that an address always gets
MAX_SHARE = 0.5  # for an app, whatever its scale, so that it too gives way to light callers
BURST_SECONDS = 0.25  # the CPU time that an address may use at once, beyond its share
QUIET_SECONDS = 0.003  # a light request that waits for Postgres is usually back within this
POLL = 1e-6  # the shortest sleep in which gevent polls its sockets

_FULL = BURST_SECONDS / SHARE  # how long a full bucket takes to empty
_light_caller_ran_at = float("-inf")


class _Bucket:
    def __init__(self, scale: float) -> None:
        self.rate = min(SHARE * scale, MAX_SHARE)
        self.empty_at = float("-inf")
        self.queue = threading.Lock()

    def throttle(self) -> None:
        if self.empty_at <= time.monotonic() + _FULL:
            return
        with self.queue:
            time.sleep(POLL)
            while (overflow := self.empty_at - (now := time.monotonic()) - _FULL) > 0:
                # The more time the account has just used, the longer a lull it must wait for.
                lull = max(QUIET_SECONDS, overflow * self.rate)
                until_quiet = _light_caller_ran_at + lull - now
                if until_quiet <= 0:
                    self.empty_at = now + _FULL  # nobody else wanted that time, so it is forgiven
                    return
                time.sleep(min(overflow, until_quiet))


@lru_cache(maxsize=10_000)
def _bucket(account: Account) -> _Bucket:
    return _Bucket(account.scale)


class _Meter:
    """Measures a request's CPU time, which is its thread's while its greenlet is running."""

    def __init__(self, caller: Caller) -> None:
        self.caller = caller
        self.buckets = [_bucket(account) for account in caller.accounts]
        self.resumed_at = time.thread_time()

    def read(self, cpu_clock: float) -> None:
        self.charge(cpu_clock - self.resumed_at)
        self.resumed_at = cpu_clock

    def charge(self, seconds: float) -> None:
        global _light_caller_ran_at
        now, is_light = time.monotonic(), True
        for bucket in self.buckets:
            bucket.empty_at = max(bucket.empty_at, now) + seconds / bucket.rate
            is_light = is_light and bucket.empty_at < now + _FULL / 2
        if is_light:
            _light_caller_ran_at = now


_meter: ContextVar[_Meter | None] = ContextVar("meter", default=None)


def start(caller: Caller) -> None:
    """Charge what this greenlet does from now on to `caller`, and throttle it."""
    if caller.accounts and greenlet.gettrace() is None:
        greenlet.settrace(_on_switch)
    _meter.set(_Meter(caller))
    if caller.accounts:
        throttle()


def stop() -> None:
    if meter := _meter.get():
        meter.read(time.thread_time())
        _meter.set(None)


def metered_caller() -> Caller:
    meter = _meter.get()
    return meter.caller if meter else UNLIMITED


def charge(seconds: float) -> None:
    """Charge this request for CPU time that another thread has used for it."""
    if meter := _meter.get():
        meter.charge(seconds)


def throttle() -> None:
    """Returns at once unless the caller is over its share. Call it holding no lock and no connection."""
    if meter := _meter.get():
        for bucket in meter.buckets:
            bucket.throttle()


def _on_switch(event: str, greenlets: tuple[greenlet.greenlet, greenlet.greenlet]) -> None:
    origin, target = greenlets
    if (context := origin.gr_context) and (meter := context.get(_meter)):
        meter.read(time.thread_time())
    if (context := target.gr_context) and (meter := context.get(_meter)):
        meter.resumed_at = time.thread_time()
