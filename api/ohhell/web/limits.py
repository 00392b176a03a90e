"""Who counts as one caller, how often a caller may do costly things, and how many may wait."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from hashlib import sha256
from ipaddress import IPv6Address, ip_address, ip_network

from flask import Flask, request
from flask_limiter import Limiter

from ohhell.services.errors import Refused
from ohhell.settings import Settings
from ohhell.web.blueprint import View, context, problems
from ohhell.web.metrics import WAITERS

RATES_PER_MINUTE = {
    "new players": 120,
    "new games": 300,
    "new matches": 30,
    "requests for advice": 3000,
    "reviews and exports": 60,
}
MAX_WAITERS_PER_CALLER = 200
RETRY_SECONDS = 5
REDIS_TIMEOUT_SECONDS = 0.5


def current_caller() -> str | None:
    """A hash of the client's address. None if no limit applies: they are off, or the client is local."""
    if not context().settings.rate_limits:
        return None
    try:
        address = ip_address(request.remote_addr or "")
    except ValueError:
        return "unknown"
    if isinstance(address, IPv6Address):
        address = address.ipv4_mapped or address
    # A proxy on this machine is local too, but it says that it is forwarding.
    if address.is_loopback and not any(name in request.headers for name in ("X-Forwarded-For", "Forwarded")):
        return None
    # One household has a whole /64.
    network = ip_network((int(address), 64), strict=False) if address.version == 6 else address
    return sha256(str(network).encode()).hexdigest()[:16]


limiter = Limiter(lambda: current_caller() or "", in_memory_fallback_enabled=True)


def init_app(app: Flask, settings: Settings) -> None:
    app.config["RATELIMIT_STORAGE_URI"] = settings.rate_limit_url if settings.rate_limits else "memory://"
    if settings.rate_limit_url.startswith("redis"):  # a silent Redis then fails over to counting in memory
        timeouts = dict.fromkeys(("socket_timeout", "socket_connect_timeout"), REDIS_TIMEOUT_SECONDS)
        app.config["RATELIMIT_STORAGE_OPTIONS"] = timeouts
    limiter.init_app(app)


def rate_limited(what: str) -> Callable[[View], View]:
    """Enforce and document one of `RATES_PER_MINUTE`. Routes that name the same one share its count."""
    limit = limiter.shared_limit(
        lambda: f"{RATES_PER_MINUTE[what]}/minute",
        scope=what,
        error_message=lambda: f"The limit is {RATES_PER_MINUTE[what]} {what} a minute from one address.",
        exempt_when=lambda: current_caller() is None,
    )
    return lambda view: problems("rate_limited")(limit(view))


class Waiters:
    """Counts this process's open streams and long-polls, and refuses one too many."""

    def __init__(self) -> None:
        self._by_caller: Counter[str | None] = Counter()
        self._total = 0

    @contextmanager
    def admit(self, settings: Settings, caller: str | None) -> Iterator[None]:
        self._check_limits(settings.max_waiters, caller)
        self._count(caller, +1)
        try:
            yield
        finally:
            self._count(caller, -1)

    def _check_limits(self, max_waiters: int, caller: str | None) -> None:
        if caller is not None and self._by_caller[caller] >= MAX_WAITERS_PER_CALLER:
            detail = f"The limit is {MAX_WAITERS_PER_CALLER} open streams and long-polls from one address."
            raise Refused("rate_limited", detail, retry_after=RETRY_SECONDS)
        if self._total >= max_waiters:
            detail = f"This server has its limit of {max_waiters} open streams and long-polls."
            raise Refused("unavailable", detail, retry_after=RETRY_SECONDS)

    def _count(self, caller: str | None, change: int) -> None:
        self._total += change
        self._by_caller[caller] += change
        if not self._by_caller[caller]:
            del self._by_caller[caller]
        WAITERS.inc(change)


waiters = Waiters()
