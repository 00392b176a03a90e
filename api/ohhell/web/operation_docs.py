"""An operation's part of the OpenAPI document. Its examples were recorded by `python -m tools.examples`."""

import json
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ohhell.web.answers import JSON, Json
from ohhell.web.problems import CODES_BY_STATUS, PROBLEM_JSON, title
from ohhell.web.shapes.base import Shape
from ohhell.web.shapes.problem import Problem

EXAMPLES_FILE = Path(__file__).with_name("examples.json")
EXAMPLES: Json = json.loads(EXAMPLES_FILE.read_bytes())

_HEADERS = {
    "ETag": "Send it as `If-None-Match` to get 304 while nothing has changed.",
    "Location": "Where it can be read.",
    "Retry-After": "Seconds to wait before sending the request again.",
}


@dataclass(frozen=True)
class Answer:
    """One way in which an operation succeeds."""

    shape: type[Shape] | None
    description: str
    status: int = 200
    headers: Sequence[str] = ()
    as_text: Mapping[str, str] = field(default_factory=dict)  # other media types, with what each holds


def operation_id(name: str) -> str:
    first, *others = name.split("_")
    return first + "".join(word.title() for word in others)


def request_example(name: str) -> Json | None:
    example: Json | None = EXAMPLES["requests"].get(operation_id(name))
    return example


def answer_docs(name: str, answers: Iterable[Answer]) -> dict[int, Json]:
    docs = {}
    for answer in answers:
        schemas: Json = {JSON: answer.shape} if answer.shape else {}
        schemas |= {media: {"type": "string", "description": text} for media, text in answer.as_text.items()}
        recorded = EXAMPLES["responses"].get(f"{operation_id(name)} {answer.status}", {})
        content = {
            media: {"schema": schema} | ({"example": recorded[media]} if media in recorded else {})
            for media, schema in schemas.items()
        }
        docs[answer.status] = _response(answer.description, content, answer.headers)
    return docs


def problem_docs(codes: Collection[str]) -> dict[int, Json]:
    docs = {}
    for status, of_status in CODES_BY_STATUS.items():
        if possible := [code for code in of_status if code in codes]:
            docs[status] = _response(
                f"{title(status)}: {', '.join(f'`{code}`' for code in possible)}.",
                {PROBLEM_JSON: {"schema": Problem, "examples": _references(possible)}},
                ["Retry-After"] if status in (429, 503) else [],
            ) | {"x-codes": possible}
    return docs


def _references(names: Iterable[str]) -> Json:
    return {name: {"$ref": f"#/components/examples/{name}"} for name in names}


def _response(description: str, content: Json, headers: Iterable[str]) -> Json:
    described = {name: {"description": _HEADERS[name], "schema": {"type": "string"}} for name in headers}
    parts = {"description": description, "headers": described, "content": content}
    return {name: part for name, part in parts.items() if part}
