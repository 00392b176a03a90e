"""The OpenAPI document, and the route that serves it."""

from collections.abc import Iterable
from functools import cache
from importlib.metadata import version

from flask import Flask, Response
from flask_smorest import Api

from ohhell.web.answers import Json, answer
from ohhell.web.operation_docs import EXAMPLES
from ohhell.web.resource import Resource
from ohhell.web.vocabulary import ENUMS

INTRODUCTION = """\
The card game Oh Hell, also called Judgement: games against bots or friends, a Daily deal, and bot matches.

To play, create a game, authorize with the token that it gives you, and send moves until `status` is
`finished`. Every answer says what you may do next, so a client needs to know no rule.

A **game** is a series of **hands**; a hand is bid, then played in **tricks**. **Seats** count from 0,
clockwise. A **move** is a bid or a card. A card is rank and suit: `AS`, `TH`, `2C`.

Ignore fields, event types and error codes that you don't know: later releases add them.
"""

_TOKEN = {
    "type": "http",
    "scheme": "bearer",
    "description": "Names an anonymous player. Creating a player, a game or a match gives one.",
}


class _Api(Api):  # type: ignore[misc]
    DEFAULT_ERROR_RESPONSE_NAME = None


def install(app: Flask, resources: Iterable[Resource]) -> None:
    about = {
        "title": "Oh Hell",
        "version": version("ohhell"),
        "openapi_version": "3.1.0",
        "info": {"description": INTRODUCTION},
        "servers": [{"url": "/"}],
    }
    api = app.extensions["api"] = _Api(app, spec_kwargs=about)
    components = api.spec.components
    components.security_scheme("token", _TOKEN)
    for enum, (name, description) in ENUMS.items():
        values = [member.value for member in enum]
        components.schema(name, {"type": "string", "enum": values, "description": description})
    for code, example in EXAMPLES["problems"].items():
        components.example(code, {"value": example})
    for resource in resources:
        api.register_blueprint(resource.blueprint)

    written = cache(lambda: document(app))

    @app.get("/openapi.json")
    def serve_document() -> Response:
        return answer(written())


def document(app: Flask) -> Json:
    found: Json = app.extensions["api"].spec.to_dict()
    for unused in ("Error", "PaginationMetadata"):  # flask-smorest's own
        found["components"]["schemas"].pop(unused, None)
    for path in found["paths"].values():
        for operation in (path[method] for method in path if method != "parameters"):
            operation["responses"] = dict(sorted(operation["responses"].items()))
    return found
