"""Holding a request until there is news for it, or its time is up."""

import math
import time
from collections.abc import Callable
from contextvars import ContextVar
from typing import TypeVar

from ohhell.services.context import AppContext
from ohhell.store.wakeups import Subscription

T = TypeVar("T")

# Whether this request's long-poll had to wait, or had its answer at once.
has_waited: ContextVar[bool] = ContextVar("has_waited", default=False)


def long_poll(
    ctx: AppContext,
    key: str,
    seconds: float,
    check: Callable[[Subscription, bool], T | None],
    check_every: float = math.inf,
) -> T:
    """Call `check` now, and again whenever `key` is woken, until it returns an answer.

    Its second argument says that the time is up or the server is stopping. It must then return an answer.
    """
    give_up_at = time.monotonic() + seconds
    has_waited.set(False)
    with ctx.wakeups.watch(key) as subscription:
        while True:
            subscription.clear()  # before the check, so that no change after it is missed
            time_left = give_up_at - time.monotonic()
            if (answer := check(subscription, time_left <= 0 or ctx.wakeups.closed)) is not None:
                return answer
            has_waited.set(True)
            subscription.wait(min(time_left, check_every))
