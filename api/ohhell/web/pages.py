"""The two pages: the web table at / and the interactive docs. Neither loads anything from another host."""

from pathlib import Path

import flask_swagger_ui
from flask import Blueprint, Response, send_from_directory

_TABLE = Path(__file__).with_name("table")
_DOCS = Path(__file__).with_name("docs_page")
_SWAGGER_UI = Path(flask_swagger_ui.__file__).with_name("dist")

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
# The table shows strangers' names, so Trusted Types stop it from ever using a string as markup.
_TABLE_POLICY = f"{_POLICY}; require-trusted-types-for 'script'; trusted-types 'none'"

blp = Blueprint("pages", __name__)


@blp.get("/")
def table() -> Response:
    return _send(_TABLE, "index.html", _TABLE_POLICY)


@blp.get("/table/<path:name>")
def table_file(name: str) -> Response:
    return _send(_TABLE, name)


@blp.get("/docs")
def docs() -> Response:
    return _send(_DOCS, "index.html")


@blp.get("/docs/<name>")
def docs_file(name: str) -> Response:
    return _send(_DOCS if name in ("start.js", "docs.css") else _SWAGGER_UI, name)


def _send(folder: Path, name: str, policy: str = _POLICY) -> Response:
    response = send_from_directory(folder, name)
    response.headers["Content-Security-Policy"] = policy
    return response
