"""For load balancers."""

from ohhell.services.health import check_ready
from ohhell.web.blueprint import Blueprint, Json, context
from ohhell.web.health.schemas import HealthSchema

blp = Blueprint("Health", __name__, description="For load balancers.")


@blp.get("/healthz")
@blp.response(200, HealthSchema, description="The process is alive.")
def check_health() -> Json:
    """Check that the server is alive"""
    return {"status": "ok"}


@blp.get("/readyz")
@blp.response(200, HealthSchema, description="It can reach a migrated database.")
def check_readiness() -> Json:
    """Check that the server can serve"""
    check_ready(context())
    return {"status": "ok"}
