"""The application factory."""

from typing import Any

from flask import Flask
from flask_cors import CORS
from werkzeug.middleware.proxy_fix import ProxyFix

from ohhell.services.house import House
from ohhell.settings import Settings
from ohhell.web import access, limits, metrics, pages, paths, problems, spec
from ohhell.web.context import house_of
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
    access.install(app)
    _allow_origins(app, settings.cors_origins)
    if settings.proxies:
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=settings.proxies, x_proto=1)  # type: ignore[method-assign]
    return app


def stop_waiting(app: Flask) -> None:
    """End open streams and long-polls, as the server is stopping."""
    house_of(app).wakeups.close()


def close_app(app: Flask) -> None:
    house_of(app).close()


def openapi_document() -> dict[str, Any]:
    return spec.document(create_app(Settings()))


def _allow_origins(app: Flask, origins: tuple[str, ...]) -> None:
    if origins:
        CORS(
            app,
            origins=list(origins),
            send_wildcard="*" in origins,
            expose_headers=["ETag", "Location", "Retry-After", "X-Request-Id"],
            max_age=86400,
        )
