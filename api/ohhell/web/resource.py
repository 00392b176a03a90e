"""A blueprint whose routes each say in one place what they read, answer and refuse."""

from collections.abc import Callable, Iterable
from enum import Enum, auto
from typing import TypeAlias, TypedDict, Unpack

from flask import Response
from flask_smorest import Blueprint

from ohhell.web import paths
from ohhell.web.answers import Json
from ohhell.web.bodies.base import Body, Query
from ohhell.web.bodies.parser import Parser
from ohhell.web.limits import LIMITED
from ohhell.web.operation_docs import Answer, answer_docs, operation_id, problem_docs, request_example

View: TypeAlias = Callable[..., Response]


class Token(Enum):
    IGNORED = auto()
    OPTIONAL = auto()
    REQUIRED = auto()


_SECURITY: dict[Token, list[Json]] = {
    Token.IGNORED: [],
    Token.OPTIONAL: [{}, {"token": []}],
    Token.REQUIRED: [{"token": []}],
}
_TOKEN_CODES = {
    Token.IGNORED: [],
    Token.OPTIONAL: ["invalid_token"],
    Token.REQUIRED: ["token_required", "invalid_token"],
}
_BODY_CODES = ["malformed_json", "too_large", "invalid_request"]


class Terms(TypedDict, total=False):
    body: type[Body]  # given to the view as `body`
    query: type[Query]  # given to the view as `query`
    token: Token
    refuses: Iterable[str]  # codes, beyond those that follow from the rest
    uses_database: bool


class _Blueprint(Blueprint):  # type: ignore[misc]
    ARGUMENTS_PARSER = Parser()


class Resource:
    def __init__(self, name: str, description: str) -> None:
        self.blueprint = _Blueprint(name, __name__, description=description)

    def get(self, path: str, *answers: Answer, **terms: Unpack[Terms]) -> Callable[[View], View]:
        return self._operation("GET", path, answers, terms)

    def post(self, path: str, *answers: Answer, **terms: Unpack[Terms]) -> Callable[[View], View]:
        return self._operation("POST", path, answers, terms)

    def patch(self, path: str, *answers: Answer, **terms: Unpack[Terms]) -> Callable[[View], View]:
        return self._operation("PATCH", path, answers, terms)

    def delete(self, path: str, *answers: Answer, **terms: Unpack[Terms]) -> Callable[[View], View]:
        return self._operation("DELETE", path, answers, terms)

    def _operation(
        self, method: str, path: str, answers: Iterable[Answer], terms: Terms
    ) -> Callable[[View], View]:
        def register(view: View) -> View:
            name, blueprint = view.__name__, self.blueprint
            wrapped: View = blueprint.doc(**_docs(name, method, path, answers, terms))(view)
            if body := terms.get("body"):
                example, required = request_example(name), body.is_required()
                wrapped = blueprint.arguments(body(), arg_name="body", example=example, required=required)(
                    wrapped
                )
            elif method == "POST":
                wrapped = blueprint.ARGUMENTS_PARSER.use_kwargs(Body())(
                    wrapped
                )  # to refuse any field by name
            if query := terms.get("query"):
                wrapped = blueprint.arguments(query(), location="query", arg_name="query")(wrapped)
            blueprint.route(path, methods=[method], parameters=_path_docs(path))(wrapped)
            return view

        return register


def _docs(name: str, method: str, path: str, answers: Iterable[Answer], terms: Terms) -> Json:
    token = terms.get("token", Token.IGNORED)
    codes = {*terms.get("refuses", ()), *_TOKEN_CODES[token]}
    for applies, implied in [
        (method in ("POST", "PATCH"), _BODY_CODES),
        ("query" in terms or "<day:" in path, ["invalid_request"]),
        ("<" in path, ["not_found"]),
        ("<day:" in path, ["daily_not_open"]),
        (name in LIMITED, ["rate_limited"]),
        (terms.get("uses_database", True), ["unavailable"]),
    ]:
        codes.update(implied if applies else ())
    return {
        "operationId": operation_id(name),
        "security": _SECURITY[token],
        "responses": answer_docs(name, answers) | problem_docs(codes),
    }


def _path_docs(path: str) -> list[Json]:
    described = paths.DESCRIPTIONS.items()
    return [
        {"in": "path", "name": name, "description": text} for name, text in described if f":{name}>" in path
    ]
