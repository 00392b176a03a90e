"""How often a caller may create things, and how many may wait.

Every request is also charged for its CPU time: see `services/cpu_share.py`.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any

from flask import Flask, Response, g
from flask_limiter import Limiter

from ohhell.services import cpu_share
from ohhell.services.callers import Account, Caller
from ohhell.services.errors import Refused
from ohhell.settings import Settings
from ohhell.web.blueprint import View, problems
from ohhell.web.callers import current_caller
from ohhell.web.metrics import WAITERS

RATES_PER_MINUTE = {
    "new players": 120,
    "new games": 300,
    "new matches": 30,
    "changes of seats": 1200,
    "requests for advice": 3000,
    "reviews and exports": 60,
}
MAX_WAITERS_PER_CALLER = 200
RETRY_SECONDS = 5
REDIS_TIMEOUT_SECONDS = 0.5


def _rated_account() -> Account:
    """Rates count an app as a whole. Flask-Limiter asks this even for a caller who is exempt."""
    return (current_caller().accounts or [Account("", 1, "")])[-1]


limiter = Limiter(lambda: _rated_account().id, in_memory_fallback_enabled=True)


@limiter.request_filter
def _has_no_rate() -> bool:
    """Spares every other request, such as a move, Flask-Limiter's search for its limits."""
    return "has_rate" not in g


def init_app(app: Flask, settings: Settings) -> None:
    app.config["RATELIMIT_STORAGE_URI"] = settings.rate_limit_url if settings.rate_limits else "memory://"
    if settings.rate_limit_url.startswith("redis"):  # a silent Redis then fails over to counting in memory
        timeouts = dict.fromkeys(("socket_timeout", "socket_connect_timeout"), REDIS_TIMEOUT_SECONDS)
        app.config["RATELIMIT_STORAGE_OPTIONS"] = timeouts
    limiter.init_app(app)
    app.before_request(_start_metering)
    app.after_request(_stop_metering)


def _start_metering() -> None:
    cpu_share.start(current_caller())


def _stop_metering(response: Response) -> Response:
    response.call_on_close(cpu_share.stop)  # not yet, since a stream's work is still to be done
    return response


def rate_limited(what: str) -> Callable[[View], View]:
    """Enforce and document one of `RATES_PER_MINUTE`. Routes that name the same one share its count."""

    def rate() -> int:
        return _rated_account().limit(RATES_PER_MINUTE[what])

    limit = limiter.shared_limit(
        lambda: f"{rate()}/minute",
        scope=what,
        error_message=lambda: f"The limit is {rate()} {what} a minute from {_rated_account().label}.",
        exempt_when=lambda: not current_caller().accounts,
    )

    def decorator(view: View) -> View:
        limited = limit(view)

        @wraps(view)
        def wrapper(*args: Any, **kwargs: Any) -> Any:
            g.has_rate = True
            return limited(*args, **kwargs)

        return problems("rate_limited")(wrapper)

    return decorator


class Waiters:
    """Counts this process's open streams and long-polls, and refuses one too many."""

    def __init__(self) -> None:
        self._by_account: Counter[str] = Counter()
        self._total = 0

    @contextmanager
    def admit(self, settings: Settings, caller: Caller) -> Iterator[None]:
        self._check_limits(settings.max_waiters, caller)
        self._count(caller, +1)
        try:
            yield
        finally:
            self._count(caller, -1)

    def _check_limits(self, max_waiters: int, caller: Caller) -> None:
        for account in caller.accounts:
            if self._by_account[account.id] >= (limit := account.limit(MAX_WAITERS_PER_CALLER)):
                detail = f"The limit is {limit} open streams and long-polls from {account.label}."
                raise Refused("rate_limited", detail, retry_after=RETRY_SECONDS)
        if self._total >= max_waiters:
            detail = f"This server has its limit of {max_waiters} open streams and long-polls."
            raise Refused("unavailable", detail, retry_after=RETRY_SECONDS)

    def _count(self, caller: Caller, change: int) -> None:
        self._total += change
        for account in caller.accounts:
            self._by_account[account.id] += change
            if not self._by_account[account.id]:
                del self._by_account[account.id]
        WAITERS.inc(change)


waiters = Waiters()
