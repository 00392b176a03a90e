"""How often one address may make things, and who counts as one caller."""

import math
import time
from collections.abc import Callable
from hashlib import sha256
from ipaddress import IPv6Address, ip_address, ip_network
from typing import cast

from flask import Flask, Response, request
from flask_limiter import Limiter, RateLimitExceeded

from ohhell.settings import Settings
from ohhell.web.context import house
from ohhell.web.problems import problem

# What is counted, how many a minute, and the operations that share the count.
RATES = {
    "new players": (120, ["create_player"]),
    "new games": (300, ["create_game", "start_daily", "rematch"]),
    "new matches": (30, ["create_match"]),
    "requests for advice": (3000, ["get_advice", "get_game_advice"]),
    "reviews and exports": (60, ["get_review", "export_match"]),
}
LIMITED = {operation: name for name, (_, operations) in RATES.items() for operation in operations}


def caller() -> str | None:
    """A name for the caller's address. None if no limit applies: they are off, or the caller is local."""
    if not house().settings.rate_limits:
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


def install(app: Flask, settings: Settings) -> None:
    if not settings.rate_limits:
        return
    limiter = Limiter(
        lambda: caller() or "",
        app=Flask(__name__),  # given ours, it would add three hooks to every move, which has no limit
        storage_uri=settings.rate_limit_url,
        in_memory_fallback_enabled=True,
    )
    for endpoint, view in app.view_functions.items():
        if name := LIMITED.get(endpoint.rpartition(".")[2]):
            rate = RATES[name][0]
            limit = limiter.shared_limit(
                f"{rate}/minute",
                scope=name,
                error_message=f"The limit is {rate} {name} a minute from one address.",
                exempt_when=lambda: caller() is None,
            )
            app.view_functions[endpoint] = limit(cast(Callable[..., Response], view))

    @app.errorhandler(RateLimitExceeded)
    def refuse(error: RateLimitExceeded) -> Response:
        reached = limiter.current_limit
        seconds = max(1, math.ceil(reached.reset_at - time.time())) if reached else 60
        return problem("rate_limited", str(error.description), retry_after=seconds)
