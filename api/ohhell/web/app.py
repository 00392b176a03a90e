"""The application factory."""

from typing import Any
from wsgiref.types import WSGIApplication

from flask import Flask
from werkzeug.middleware.proxy_fix import ProxyFix

from ohhell.services.house import House
from ohhell.settings import Settings
from ohhell.web import cors, limits, metrics, pages, paths, problems, spec
from ohhell.web.access import Access
from ohhell.web.context import house_of
from ohhell.web.express import Express
from ohhell.web.routes import RESOURCES


def create_app(settings: Settings | None = None) -> Flask:
    settings = settings or Settings.from_env()
    app = Flask(__name__, static_folder=None)
    app.extensions["house"] = House(settings)
    paths.install(app)
    spec.install(app, RESOURCES)
    app.register_blueprint(pages.pages)
    app.register_blueprint(metrics.scraping)
    problems.install(app)
    limits.install(app, settings)
    app.wsgi_app = _wrap(app, settings)  # type: ignore[method-assign, assignment]
    return app


def _wrap(app: Flask, settings: Settings) -> WSGIApplication:
    cors_headers = cors.install(app, settings.cors_origins)
    # The express lane runs no hook of Flask's, as CORS for a list of origins is.
    wsgi_app = Access(app.wsgi_app if app.after_request_funcs else Express(app), cors_headers)
    return ProxyFix(wsgi_app, x_for=settings.proxies, x_proto=1) if settings.proxies else wsgi_app


def stop_waiting(app: Flask) -> None:
    """End open streams and long-polls, as the server is stopping."""
    house_of(app).wakeups.close()


def close_app(app: Flask) -> None:
    house_of(app).close()


def openapi_document() -> dict[str, Any]:
    return spec.document(create_app(Settings()))
