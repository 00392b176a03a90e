"""How often a caller may ask for what is costly. An app is counted as a whole."""

import logging
import math
import time

from limits import RateLimitItemPerMinute
from limits.errors import StorageError
from limits.storage import MemoryStorage, storage_from_string
from limits.strategies import FixedWindowRateLimiter

from ohhell.services.errors import Refused
from ohhell.services.limits.callers import Account, Caller

PER_MINUTE = {
    "new players": 120,
    "new games": 300,
    "new matches": 30,
    "changes of seats": 1200,
    "requests for advice": 3000,
    "reviews and exports": 60,
}
REDIS_TIMEOUTS = {"socket_timeout": 0.5, "socket_connect_timeout": 0.5}
RETRY_STORE_SECONDS = 10

log = logging.getLogger(__name__)


class Rates:
    """Counts in the store at `url`. While that fails, this process counts in its own memory."""

    def __init__(self, url: str) -> None:
        options = REDIS_TIMEOUTS if url.startswith("redis") else {}
        store = storage_from_string(url, wrap_exceptions=True, **options)
        self._shared, self._own = FixedWindowRateLimiter(store), FixedWindowRateLimiter(MemoryStorage())
        self._failed_until = 0.0

    def count(self, caller: Caller, what: str) -> None:
        """Count one request, and refuse it if it is one too many."""
        if not caller.accounts:
            return None
        if time.monotonic() > self._failed_until:
            try:
                return _count(self._shared, caller.accounts[-1], what)
            except StorageError as error:
                log.warning("Rates are counted in memory, since their store fails: %s", error.storage_error)
                self._failed_until = time.monotonic() + RETRY_STORE_SECONDS
        return _count(self._own, caller.accounts[-1], what)


def _count(limiter: FixedWindowRateLimiter, account: Account, what: str) -> None:
    rate = RateLimitItemPerMinute(account.limit(PER_MINUTE[what]))
    if not limiter.hit(rate, what, account.id):
        seconds = math.ceil(limiter.get_window_stats(rate, what, account.id).reset_time - time.time())
        detail = f"The limit is {rate.amount} {what} a minute from {account.label}."
        raise Refused("rate_limited", detail, retry_after=max(1, seconds))
