"""Preflights, content negotiation, ranges and compression."""

import pytest

from tests.support.api import BOT
from tests.support.matches import Match

PREFLIGHT = {
    "Origin": "https://cards.example",
    "Access-Control-Request-Method": "POST",
    "Access-Control-Request-Headers": "authorization",
}
GZIP = {"Accept-Encoding": "gzip"}


@pytest.mark.parametrize(
    "path", ["/v1/games", "/v1/games/mistyped/moves", "/v1/nothing", "/v1/rules", "/v1//games"]
)
def test_every_preflight_is_answered(api, path):
    response = api.http.options(path, headers=PREFLIGHT)
    assert response.is_success
    assert response.headers["Access-Control-Allow-Origin"] == "*"
    assert "POST" in response.headers["Access-Control-Allow-Methods"]
    assert response.headers["Access-Control-Allow-Headers"] == "authorization"


def test_the_request_after_a_preflight_can_read_its_404(api):
    response = api.http.post("/v1/games/mistyped/moves", headers={"Origin": PREFLIGHT["Origin"]})
    assert (response.status_code, response.headers["Access-Control-Allow-Origin"]) == (404, "*")


@pytest.mark.parametrize(
    ("accept", "media_type"),
    [
        ("text/csv; charset=utf-8", "text/csv"),
        ("Text/CSV;header=present, */*;q=0.1", "text/csv"),
        ("text/csv;charset=utf-8;q=0.5, application/x-ndjson;charset=utf-8", "application/x-ndjson"),
        ("*/*", "application/x-ndjson"),
    ],
)
def test_an_exports_media_type_may_have_parameters(api, accept, media_type):
    match = Match(api, boards=1)
    match.run()
    response = api.send("GET", f"{match.path}/games", headers={"Accept": accept})
    assert response.headers["Content-Type"].startswith(media_type)


def test_a_stream_may_be_asked_for_with_parameters_and_is_never_compressed(api):
    table = api.new_game(seats=[BOT] * 4)
    response = api.http.get(
        f"{table.path}/events", headers=GZIP | {"Accept": "text/event-stream; charset=UTF-8"}
    )
    assert response.headers["Content-Type"].startswith("text/event-stream")
    assert len(response.content) > 10_000
    assert "Content-Encoding" not in response.headers


@pytest.mark.parametrize("wanted", ["bytes=99999999-", "bytes=5-1", "cards"])
def test_a_bad_range_is_416(api, wanted):
    size = len(api.http.get("/").content)
    response = api.http.get("/", headers={"Range": wanted})
    assert (response.status_code, response.json()["code"]) == (416, "range_not_satisfiable")
    assert response.headers["Content-Range"] == f"bytes */{size}"


def test_a_good_range_is_served(api):
    response = api.http.get("/", headers={"Range": "bytes=0-8"})
    assert (response.status_code, response.content) == (206, api.http.get("/").content[:9])


def test_a_large_answer_is_compressed_for_a_client_that_asks(api):
    path = f"{api.new_game(seats=[BOT] * 4).path}/events"
    plain, zipped = (api.http.get(path, headers={"Accept-Encoding": each}) for each in ("identity", "gzip"))
    assert (plain.headers.get("Content-Encoding"), zipped.headers["Content-Encoding"]) == (None, "gzip")
    assert zipped.json() == plain.json()
    assert int(zipped.headers["Content-Length"]) < len(plain.content) / 4
    assert "Accept-Encoding" in plain.headers["Vary"]


def test_a_small_answer_is_not_compressed(api):
    assert "Content-Encoding" not in api.http.get(api.new_game().path, headers=GZIP).headers


def test_a_compressed_game_is_still_revalidated_by_its_etag(api):
    path = f"{api.new_game(seats=[BOT] * 4).path}?since=0"
    first = api.http.get(path, headers=GZIP)
    assert first.headers["Content-Encoding"] == "gzip"
    again = api.http.get(path, headers=GZIP | {"If-None-Match": first.headers["ETag"]})
    assert (again.status_code, again.content) == (304, b"")
    long_poll = api.http.get(f"{path}&wait=1", headers=GZIP | {"If-None-Match": first.headers["ETag"]})
    assert long_poll.status_code == 200
