"""Prometheus metrics, summed over a server's web processes."""

import hmac
import os
from functools import cache

from flask import Blueprint, Response
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, Gauge, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector

from ohhell.services.errors import Refused
from ohhell.web.blueprint import context
from ohhell.web.credentials import bearer_token

_REGISTRY = CollectorRegistry()
_REQUESTS = Histogram(
    "ohhell_request_seconds",
    "Time until a response begins.",
    ["method", "route", "status"],
    buckets=(0.0025, 0.01, 0.05, 0.25, 1, 5, 30),
    registry=_REGISTRY,
)
WAITERS = Gauge(
    "ohhell_waiters", "Open streams and long-polls.", multiprocess_mode="livesum", registry=_REGISTRY
)

blp = Blueprint("metrics", __name__)


def count_request(method: str, route: str, status: int, seconds: float) -> None:
    _histogram(method, route, status).observe(seconds)


@cache
def _histogram(method: str, route: str, status: int) -> Histogram:
    return _REQUESTS.labels(method, route, status)


@blp.get("/metrics")
def scrape() -> Response:
    expected, given = context().settings.metrics_token, bearer_token()
    if expected is None:
        raise Refused("not_found", "Metrics are off. Set OHHELL_METRICS_TOKEN to turn them on.")
    if given is None:
        raise Refused("token_required", "Send 'Authorization: Bearer <OHHELL_METRICS_TOKEN>'.")
    if not hmac.compare_digest(given.encode(), expected.encode()):
        raise Refused("invalid_token", "That is not OHHELL_METRICS_TOKEN.")
    registry = _REGISTRY
    if "PROMETHEUS_MULTIPROC_DIR" in os.environ:
        MultiProcessCollector(registry := CollectorRegistry())  # type: ignore[no-untyped-call]
    return Response(generate_latest(registry), content_type=CONTENT_TYPE_LATEST)
