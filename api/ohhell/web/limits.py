"""Applying the limits of services/limits/ to requests."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from flask import Flask, Response
from flask_limiter import Limiter

from ohhell.services.limits import cpu_share, rates, waiters
from ohhell.services.limits.callers import Account, Caller
from ohhell.settings import Settings
from ohhell.web.blueprint import View, context, problems
from ohhell.web.callers import current_caller
from ohhell.web.metrics import WAITERS

REDIS_TIMEOUT_SECONDS = 0.5


def _rated_account() -> Account:
    """Rates count an app as a whole. Flask-Limiter asks this even for a caller who is exempt."""
    return (current_caller().accounts or [Account("", 1, "")])[-1]


limiter = Limiter(lambda: _rated_account().id, in_memory_fallback_enabled=True)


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
    """Enforce and document one of `rates.PER_MINUTE`. Routes that name the same one share its count."""

    def rate() -> int:
        return rates.per_minute(_rated_account(), what)

    limit = limiter.shared_limit(
        lambda: f"{rate()}/minute",
        scope=what,
        error_message=lambda: f"The limit is {rate()} {what} a minute from {_rated_account().label}.",
        exempt_when=lambda: not current_caller().accounts,
    )
    return lambda view: problems("rate_limited")(limit(view))


@contextmanager
def waiting(settings: Settings | None = None, caller: Caller | None = None) -> Iterator[None]:
    """Count a long-poll while it is open. A stream outlives its request, so it passes its own arguments."""
    max_waiters = (settings or context().settings).max_waiters
    with waiters.admit(caller or current_caller(), max_waiters), WAITERS.track_inprogress():
        yield
