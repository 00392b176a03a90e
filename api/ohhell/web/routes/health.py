"""For load balancers."""

from flask import Response

from ohhell.services.health import check_ready
from ohhell.web.answers import answer
from ohhell.web.context import house
from ohhell.web.operation_docs import Answer
from ohhell.web.resource import Resource
from ohhell.web.shapes.base import Shape, text

health = Resource("Health", "For load balancers.")


class Health(Shape):
    status = text("`ok`")


@health.get("/healthz", Answer(Health, "The process is alive."), uses_database=False)
def check_health() -> Response:
    """Check that the server is alive"""
    return answer({"status": "ok"})


@health.get("/readyz", Answer(Health, "It can reach a migrated database."))
def check_readiness() -> Response:
    """Check that the server can serve"""
    check_ready(house())
    return answer({"status": "ok"})
