"""What operators and browsers rely on: headers, logs, metrics, health, and the server's own faults."""

import json
import math
import re

import pytest
from flask import request

from ohhell.services.games import play
from ohhell.services.limits.lanes import Lane
from ohhell.services.worker import Worker
from tests.support import Server, wait_until
from tests.support.api import BOT, Api, first_legal_move, in_process, refusal
from tests.support.matches import Match
from tests.support.streams import STREAM

ORIGIN = {"Origin": "https://cards.example"}


@pytest.mark.parametrize("path", ["/v1/rules", "/v1/players/me", "/nowhere"])
def test_cors_and_security_headers_are_on_errors_too(api, path):
    headers = api.send("GET", path, headers=ORIGIN).headers
    assert headers["Access-Control-Allow-Origin"] == "*"
    assert {"ETag", "Location", "Retry-After"} <= set(headers["Access-Control-Expose-Headers"].split(", "))
    assert headers["X-Content-Type-Options"] == "nosniff"
    assert "default-src 'none'" in headers["Content-Security-Policy"]


def test_a_before_request_hook_sees_every_request(database_url):
    seen = []
    with in_process(database_url) as api:
        api.app.before_request(lambda: seen.append(request.endpoint))
        table = api.new_game()
        table.move(0, **first_legal_move(table.created))
    assert seen == ["Games.create_game", "Games.make_move"]


def test_a_preflight_allows_a_token_and_any_method(api):
    asking = {"Access-Control-Request-Method": "PATCH", "Access-Control-Request-Headers": "authorization"}
    response = api.send("OPTIONS", "/v1/players/me", headers=ORIGIN | asking)
    assert response.is_success
    assert "PATCH" in response.headers["Access-Control-Allow-Methods"]
    assert response.headers["Access-Control-Allow-Headers"] == "authorization"


@pytest.mark.parametrize(
    ("origins", "allowed"),
    [(("https://cards.example",), "https://cards.example"), (("https://other.example",), None), ((), None)],
)
def test_origins_can_be_narrowed(database_url, origins, allowed):
    with in_process(database_url, cors_origins=origins) as api:
        assert (
            api.send("GET", "/v1/rules", headers=ORIGIN).headers.get("Access-Control-Allow-Origin") == allowed
        )


@pytest.mark.parametrize(
    "origins", [("https://cards.example",), ("https://cards.example", "https://b.example")]
)
def test_with_narrowed_origins_every_answer_varies_by_origin(database_url, origins):
    with in_process(database_url, cors_origins=origins) as api:
        for path in ("/v1/daily/2026-01-02", "/v1/daily/2026-01-02/deals", "/openapi.json", "/nowhere"):
            for asking in ({}, ORIGIN, {"Origin": "https://other.example"}):
                vary = api.http.get(path, headers=asking).headers.get_list("Vary", split_commas=True)
                assert sorted(vary) == ["Accept-Encoding", "Origin"]


def test_the_log_has_each_request_by_its_id_and_never_a_token(server, live):
    table = live.new_game()
    token = table.tokens[0]
    live.send("GET", f"/v1/games/{token}", token=token, headers={"X-Request-Id": token}, access_token=token)
    given = table.send(0, "GET", "scorepad", headers={"X-Request-Id": "from-the-proxy"}).headers[
        "X-Request-Id"
    ]
    line = json.loads(wait_until(lambda: re.search(r".*from-the-proxy.*", server.log))[0])
    assert [line[name] for name in ("request_id", "route", "id", "status")] == [
        *(given, "/v1/games/{id}/scorepad", table.id, 200)
    ]
    assert token not in server.log


def test_metrics_are_not_public(api):
    assert refusal(api.send("GET", "/metrics")) == (404, "not_found")


def worker_metrics(api):
    text = api.send("GET", "/metrics", token="sesame").text
    found = re.findall(
        r'(?m)^ohhell_(?:worker_(silence)_seconds|oldest_job_seconds{lane="(\w+)"}) (\S+)', text
    )
    return {silence or lane: float(value) for silence, lane, value in found}


def test_metrics_show_work_that_no_worker_takes(new_database):
    with in_process(new_database(), metrics_token="sesame") as api:
        api.set_time(api.ctx.now())
        api.new_game(level="expert", rules={"hand_sizes": [1]}, first_dealer=0)
        api.new_game(turn_seconds=600)
        api.pass_time(seconds=30)
        Match(api, entrants=[BOT] * 4, boards=1)
        api.pass_time(seconds=60)
        idle = dict.fromkeys(Lane, 0)
        assert worker_metrics(api) == idle | {"silence": math.inf, Lane.EXPERT: 90, Lane.BACKGROUND: 60}
        api.work()
        Worker(api.ctx).beat()
        api.pass_time(seconds=7)
        assert worker_metrics(api) == idle | {"silence": 7}


@pytest.mark.slow
def test_an_idle_worker_gives_signs_of_life(new_database):
    with (
        Server(new_database(), ["--workers=1"], {"OHHELL_METRICS_TOKEN": "sesame"}) as server,
        Api(server.url) as api,
    ):
        wait_until(lambda: 2 < worker_metrics(api)["silence"] < math.inf, "the first sign to age")
        wait_until(lambda: worker_metrics(api)["silence"] < 2, "the next sign")


@pytest.mark.slow
def test_metrics_are_summed_over_workers(new_database):
    with (
        Server(new_database(), ["--no-worker"], {"OHHELL_METRICS_TOKEN": "sesame"}) as server,
        Api(server.url) as api,
    ):

        def both_workers_have_served():
            api.send("GET", "/v1/levels", headers={"Connection": "close"})
            return len({json.loads(line)["pid"] for line in re.findall(".*/v1/levels.*", server.log)}) == 2

        wait_until(both_workers_have_served)
        assert refusal(api.send("GET", "/metrics", token="guess")) == (401, "invalid_token")
        counted = re.search(
            r"seconds_count\{.*/v1/levels.*\} (\S+)", api.send("GET", "/metrics", token="sesame").text
        )
        assert float(counted[1]) == server.log.count("/v1/levels")


def test_a_database_that_is_away_is_a_503_and_a_stream_is_told_to_come_back(tmp_path):
    with in_process(
        f"postgresql:///ohhell?host={tmp_path}", pool_timeout=0.05, metrics_token="sesame"
    ) as api:
        assert api.get("/healthz") == {"status": "ok"}
        assert (
            refusal(api.send("GET", "/readyz"))
            == refusal(api.send("POST", "/v1/games"))
            == (503, "unavailable")
        )
        assert "ohhell_request_seconds" in api.send("GET", "/metrics", token="sesame").text
        stream = api.send("GET", f"/v1/games/{'a' * 24}/events", headers=STREAM)
        assert (stream.status_code, stream.text) == (200, "retry: 1000\n\n")


def test_it_is_not_ready_until_it_is_migrated(api, new_database):
    assert api.get("/readyz") == {"status": "ok"}
    with in_process(new_database(migrated=False)) as early:
        assert "ohhell migrate" in early.send("GET", "/readyz").json()["detail"]


def test_a_crash_tells_the_caller_only_where_to_find_it_in_the_log(api, monkeypatch, caplog):
    table = api.new_game()
    monkeypatch.setattr(play, "apply_move", lambda *_: {}["a secret"])
    response = api.http.post(
        f"{table.path}/moves", json={"bid": 0}, headers={"Authorization": f"Bearer {table.tokens[0]}"}
    )
    (logged,) = [record for record in caplog.records if record.exc_info]
    assert refusal(response) == (500, "internal_error")
    assert logged.request_id in response.json()["detail"]
    assert "a secret" not in response.text
