"""The HTTP API, on flask-smorest.

Each resource has a folder with its `routes.py` and `schemas.py`. A view's docstring is its text in the
OpenAPI document.
"""

from ohhell.web.app import close_app, create_app, openapi_document, start_heartbeat, stop_waiting

__all__ = ["close_app", "create_app", "openapi_document", "start_heartbeat", "stop_waiting"]
