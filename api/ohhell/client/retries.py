"""Whether to send a request again, and when."""

import logging
import random
import time
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime

import httpx

FIRST_PAUSE, LONGEST_PAUSE = 0.05, 5.0

log = logging.getLogger("ohhell.client")
_jitter = random.SystemRandom()  # leaves alone the sequence that a bot has seeded


def was_not_sent(error: httpx.RequestError) -> bool:
    return isinstance(error, httpx.ConnectError | httpx.ConnectTimeout | httpx.PoolTimeout)


def may_pass(response: httpx.Response, repeatable: bool) -> bool:
    """A 429 did nothing. After the others the work may have been done, and only its answer lost."""
    return response.status_code == 429 or (repeatable and response.status_code in (502, 503, 504))


def retry_after(response: httpx.Response) -> float | None:
    """In seconds. A proxy may give a date."""
    text = response.headers.get("Retry-After", "").strip()
    if text.isdecimal():
        return float(text)
    try:
        return max(0.0, (parsedate_to_datetime(text) - datetime.now(UTC)).total_seconds())
    except (TypeError, ValueError):
        return None


class Backoff:
    """The pauses between the tries of one request. Patience counts from its first failure."""

    def __init__(self, patience: float) -> None:
        self._patience, self._pause = patience, FIRST_PAUSE
        self._failed_at: float | None = None
        self._has_warned = False

    def wait(self, fault: Exception, at_least: float | None = None) -> bool:
        """False, at once, if the next try would come too late."""
        now = time.monotonic()
        self._failed_at = self._failed_at or now
        pause = (at_least or 0) + self._pause * _jitter.uniform(0.5, 1)
        trouble = now + pause - self._failed_at
        if trouble > self._patience:
            return False
        if trouble > 2 and not self._has_warned:
            self._has_warned = True
            log.warning("%s Trying again, for up to %g seconds.", fault, self._patience)
        time.sleep(pause)
        self._pause = min(2 * self._pause, LONGEST_PAUSE)
        return True
