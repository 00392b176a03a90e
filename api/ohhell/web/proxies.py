"""Finding the client's address behind proxies, and warning when OHHELL_PROXIES looks wrong."""

import logging
from functools import lru_cache
from ipaddress import ip_address
from urllib.parse import urlsplit

from flask import Flask, request
from werkzeug.middleware.proxy_fix import ProxyFix

from ohhell.settings import Settings

_PROXY_HEADERS = ("HTTP_X_FORWARDED_FOR", "HTTP_FORWARDED", "HTTP_X_REAL_IP", "HTTP_X_FORWARDED_PROTO")
_CALLED_DIRECTLY = ("/healthz", "/readyz", "/metrics")  # by load balancers and monitors

_UNSET = (
    "A request seems to have come through a proxy, but OHHELL_PROXIES is 0. So the proxy's callers are"
    " limited as one, or not at all if it is on this machine and sends no X-Forwarded-For."
)
_TOO_FEW = (
    "A request had fewer addresses in X-Forwarded-For than OHHELL_PROXIES, so it was counted under the"
    " address that connected. Either the setting is too high, a proxy doesn't add to that header, or the"
    " port is open to callers."
)

log = logging.getLogger(__name__)


def init_app(app: Flask, settings: Settings) -> None:
    if settings.proxies:
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=settings.proxies, x_proto=1)  # type: ignore[method-assign]
    if not settings.rate_limits:
        return
    has_warned = False

    @app.before_request
    def warn_once() -> None:
        nonlocal has_warned
        if not has_warned and _is_misconfigured(settings.proxies) and request.path not in _CALLED_DIRECTLY:
            has_warned = True
            log.warning("%s GET /whoami shows the address in use.", _TOO_FEW if settings.proxies else _UNSET)


def forwarded_count() -> int:
    """How many addresses X-Forwarded-For has."""
    header = request.environ.get("HTTP_X_FORWARDED_FOR")
    return header.count(",") + 1 if header else 0


def _is_misconfigured(proxies: int) -> bool:
    environ = request.environ
    if proxies and forwarded_count() >= proxies:
        return False
    if any(header in environ for header in _PROXY_HEADERS):
        return True
    if not _is_local(environ.get("REMOTE_ADDR", "")):
        return proxies > 0
    # A proxy on this machine that adds no header still shows: by HTTP/1.0, or by the site's name in Host.
    return environ["SERVER_PROTOCOL"] == "HTTP/1.0" or not _is_local(environ.get("HTTP_HOST", ""))


@lru_cache(maxsize=256)
def _is_local(host: str) -> bool:
    """For an address, or a host with or without its port."""
    try:
        name = urlsplit(f"//{host}").hostname if host.startswith("[") or host.count(":") == 1 else host
        if name == "localhost":
            return True
        address = ip_address((name or "").removeprefix("::ffff:"))
    except ValueError:
        return False
    return address.is_loopback or address.is_unspecified
