from datetime import UTC, datetime, timedelta
from email.utils import format_datetime
from threading import Thread

import httpx
import pytest

from ohhell.client import ApiError, Client, ClientError, Unreachable, retries
from tests.client.plain import QUICK, TINY, first_legal
from tests.support import Server, free_port
from tests.support.contract import document
from tests.support.proxy import BUSY, CUT_ANSWER, FAULTS, LOSE_ANSWER


class Clock:
    """Stands in for `time`, so that no pause takes any."""

    def __init__(self):
        self.pauses = []
        self.sleep = self.pauses.append

    def monotonic(self):
        return 1000 + sum(self.pauses)


@pytest.fixture
def pauses(monkeypatch):
    monkeypatch.setattr(retries, "time", clock := Clock())
    return clock.pauses


def answering(*responses, **options):
    """A client with a token, whose server gives these answers and then the last for ever."""
    client, left = Client(token="ohh_x", **options), list(responses)
    client.close()
    transport = httpx.MockTransport(lambda _: left.pop(0) if len(left) > 1 else left[0])
    client._server.http = httpx.Client(base_url=client.url, transport=transport)
    return client


def problem(code, retry_after):
    body = document()["components"]["examples"][code]["value"]
    return httpx.Response(body["status"], json=body, headers={"Retry-After": retry_after})


NO_LEVELS = httpx.Response(200, json={"items": [], "next": None})


@pytest.mark.parametrize("fault", FAULTS)
def test_a_move_is_sent_again_and_made_once(remote, proxy, fault):
    game = remote.games.create(rules=QUICK, first_dealer=3)
    proxy.next(fault)
    moved = remote.games.move(game, 1)
    assert proxy.requests[1:] == [f"POST /v1/games/{game.id}/moves"] * 2
    assert moved.events == remote.games.events(game, since=game.version)
    assert [event.bid for event in moved.events if event.seat == 0] == [1]


@pytest.mark.parametrize("fault", [LOSE_ANSWER, BUSY])
@pytest.mark.parametrize("what", ["games", "matches"])
def test_creating_is_sent_again_and_done_once(remote, proxy, what, fault):
    proxy.next(fault)
    created = getattr(remote, what).create(rules=TINY, **({"boards": 1} if what == "matches" else {}))
    assert proxy.requests == [f"POST /v1/{what}"] * 2
    listed = remote.me.games() if what == "games" else remote.matches.mine()
    assert [each.id for each in listed] == [created.id]


def test_an_export_that_is_cut_short_says_so(remote, proxy):
    match = remote.matches.wait(remote.matches.create(rules=TINY, boards=1, entrants=["random"] * 4))
    proxy.next(BUSY, CUT_ANSWER)
    with pytest.raises(Unreachable, match="cut short"):
        list(remote.matches.records(match))


@pytest.mark.slow
def test_a_game_goes_on_across_a_restart(new_database):
    def restart_once(game):
        if game.version == created.version:
            server.stop()
            starting.start()
        return first_legal(game)

    with Server(new_database(), ["--no-worker", "--workers=1"]) as server, Client(server.url) as client:
        starting, created = Thread(target=server.start), client.games.create(rules=TINY)
        assert client.games.play(created, restart_once).status == "finished"
        starting.join()


def test_an_address_that_has_never_answered_fails_at_once(pauses):
    with Client(f"127.0.0.1:{free_port()}") as client, pytest.raises(Unreachable, match="refused"):
        client.daily.get()
    assert pauses == []


def test_retry_after_is_respected_in_seconds_or_as_a_date(pauses):
    later = format_datetime(datetime.now(UTC) + timedelta(seconds=70), usegmt=True)
    assert (
        answering(problem("unavailable", "7"), problem("rate_limited", later), NO_LEVELS).games.levels() == []
    )
    assert 7 <= pauses[0] < 8
    assert 30 < pauses[1] < 71


def test_even_creating_is_repeated_after_a_429_until_patience_runs_out(pauses, caplog):
    with pytest.raises(ApiError) as refused:
        answering(problem("rate_limited", "30"), patience=70).matches.create()
    assert (refused.value.code, refused.value.retry_after, len(pauses)) == ("rate_limited", 30, 2)
    assert caplog.messages == [f"{refused.value} Trying again, for up to 70 seconds."]


def test_without_retry_after_pauses_grow(pauses):
    with pytest.raises(ApiError, match="answered 502 Bad Gateway"):
        answering(
            httpx.Response(502, html="<h1>", headers={"Retry-After": "soon"}), patience=30
        ).games.levels()
    assert pauses[0] < 0.1 < 2 < pauses[-1] <= 5
    assert 25 <= sum(pauses) <= 30


def test_other_errors_are_not_retried(pauses):
    with pytest.raises(ApiError):
        answering(httpx.Response(500, headers={"Retry-After": "1"}), NO_LEVELS).games.levels()
    assert pauses == []


@pytest.mark.parametrize(
    ("answer", "said"),
    [
        (httpx.Response(200, html="<h1>Hello"), "doesn't answer as an ohhell server does"),
        (httpx.Response(404, json={"detail": "Not Found"}), "answered 404 Not Found"),
        (
            httpx.Response(308, headers={"Location": "https://cards.example"}),
            "points to https://cards.example",
        ),
    ],
)
def test_some_other_server_is_recognised(answer, said):
    with pytest.raises(ClientError, match=said):
        answering(answer).daily.get()


@pytest.mark.parametrize("typed", ["127.0.0.1:{}", " http://127.0.0.1:{}/ ", "HTTP://127.0.0.1:{}/v1/"])
def test_an_address_is_read_as_typed_and_no_proxy_is_used_for_this_machine(server, typed, monkeypatch):
    monkeypatch.setenv("http_proxy", f"http://127.0.0.1:{free_port()}")
    monkeypatch.setenv("no_proxy", "")
    with Client(typed.format(server.port)) as client:
        assert (client.url, client.daily.get().level) == (server.url, "medium")


@pytest.mark.parametrize("typed", ["", "ftp://127.0.0.1", "127.0.0.1:x", "127.0.0.1:99999", "http://a..b"])
def test_what_is_no_address_is_refused(typed):
    with pytest.raises(ValueError, match="address is like"):
        Client(typed)
