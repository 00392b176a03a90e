"""The HTTP face of the services.

`routes/` has a blueprint a resource, `bodies/` what they read and `shapes/` what they answer.
"""

from ohhell.web.app import close_app, create_app, openapi_document, stop_waiting

__all__ = ["close_app", "create_app", "openapi_document", "stop_waiting"]
