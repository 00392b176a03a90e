"""Who counts as one caller, how often a caller may create things, and how many may wait.

Every request is also charged for its CPU time: see `services/cpu_share.py`.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from hashlib import sha256
from ipaddress import IPv6Address, ip_address, ip_network

from flask import Flask, Response, g, request
from flask_limiter import Limiter

from ohhell.services import cpu_share
from ohhell.services.callers import UNLIMITED, Account, Caller
from ohhell.services.errors import Refused
from ohhell.settings import Settings
from ohhell.web.auth import optional_app, optional_player
from ohhell.web.blueprint import View, context, problems
from ohhell.web.metrics import WAITERS

RATES_PER_MINUTE = {
    "new players": 120,
    "new games": 300,
    "new matches": 30,
    "changes of seats": 120,
    "requests for advice": 3000,
    "reviews and exports": 60,
}
MAX_WAITERS_PER_CALLER = 200
RETRY_SECONDS = 5
REDIS_TIMEOUT_SECONDS = 0.5


def current_caller() -> Caller:
    key = g.get("idempotency_key")
    return _identify_caller()._replace(idempotency_key=key) if key else _identify_caller()


def _identify_caller() -> Caller:
    """The app whose key was sent, with the player once the token is checked; or else the address."""
    app, has_limits = optional_app(), context().settings.rate_limits
    if app:
        caller = Caller.of_app(app) if has_limits else Caller(app_id=app.id)
        return caller.for_player(player.id) if (player := optional_player()) else caller
    if not has_limits:
        return UNLIMITED
    environ = request.environ
    is_forwarded = "HTTP_X_FORWARDED_FOR" in environ or "HTTP_FORWARDED" in environ
    return _caller_at(environ.get("REMOTE_ADDR", ""), is_forwarded)


@lru_cache(maxsize=4096)
def _caller_at(remote_address: str, is_forwarded: bool) -> Caller:
    try:
        address = ip_address(remote_address)
    except ValueError:
        return Caller.at_address("unknown")
    if isinstance(address, IPv6Address):
        address = address.ipv4_mapped or address
    # A proxy on this machine is local too, but it says that it is forwarding.
    if address.is_loopback and not is_forwarded:
        return UNLIMITED
    # One household has a whole /64.
    network = ip_network((int(address), 64), strict=False) if address.version == 6 else address
    return Caller.at_address(sha256(str(network).encode()).hexdigest()[:16])


def _rated_account() -> Account:
    """Rates count an app as a whole. Flask-Limiter asks this even for a caller who is exempt."""
    return (current_caller().accounts or [Account("", 1, "")])[-1]


limiter = Limiter(lambda: _rated_account().key, in_memory_fallback_enabled=True)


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
    return lambda view: problems("rate_limited")(limit(view))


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
            if self._by_account[account.key] >= (limit := account.limit(MAX_WAITERS_PER_CALLER)):
                detail = f"The limit is {limit} open streams and long-polls from {account.label}."
                raise Refused("rate_limited", detail, retry_after=RETRY_SECONDS)
        if self._total >= max_waiters:
            detail = f"This server has its limit of {max_waiters} open streams and long-polls."
            raise Refused("unavailable", detail, retry_after=RETRY_SECONDS)

    def _count(self, caller: Caller, change: int) -> None:
        self._total += change
        for account in caller.accounts:
            self._by_account[account.key] += change
            if not self._by_account[account.key]:
                del self._by_account[account.key]
        WAITERS.inc(change)


waiters = Waiters()
