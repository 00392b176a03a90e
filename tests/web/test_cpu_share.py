"""A web process is shared by CPU time. The clocks here are the test's own."""

import greenlet
import pytest

from ohhell.services.limits import concurrency, cpu_share
from ohhell.services.limits.callers import Caller
from ohhell.services.players.apps import create_app_key
from tests.support.api import BOT, InProcess
from tests.support.contract import operations
from tests.support.matches import Match

HEAVY, LIGHT = Caller.at_address("heavy"), Caller.at_address("light")
STEP = 0.005


class Time:
    """Stands in for the module. `meanwhile` is what other requests do during a sleep."""

    def __init__(self):
        self.now = self.cpu = 0.0
        self.meanwhile = lambda: None

    def monotonic(self):
        return self.now

    def thread_time(self):
        return self.cpu

    def sleep(self, seconds):
        self.now += max(seconds, 1e-6)
        greenlet.greenlet(self.meanwhile).switch()

    def work(self, seconds):
        self.now += seconds
        self.cpu += seconds


@pytest.fixture
def time(monkeypatch):
    time = Time()
    for module in (cpu_share, concurrency):
        monkeypatch.setattr(module, "time", time)
    monkeypatch.setattr(cpu_share, "_light_caller_ran_at", float("-inf"))
    cpu_share._bucket.cache_clear()
    yield time
    cpu_share._bucket.cache_clear()


def serve(time, caller, seconds):
    """A request that uses that much CPU time. Gives how long it took."""
    began = time.now
    cpu_share.start(caller)
    for _ in concurrency.yielding(range(round(seconds / STEP))):
        time.work(STEP)
    cpu_share.stop()
    return time.now - began


def keep_busy(time):
    time.meanwhile = lambda: serve(time, LIGHT, 0)


def test_a_heavy_caller_has_the_whole_process_while_nobody_else_wants_it(time):
    assert serve(time, HEAVY, 10) == pytest.approx(10, rel=0.01)


def test_beside_others_a_caller_has_a_burst_and_then_its_share(time):
    keep_busy(time)
    assert serve(time, HEAVY, cpu_share.BURST_SECONDS) == pytest.approx(cpu_share.BURST_SECONDS, rel=0.01)
    assert serve(time, HEAVY, 2) == pytest.approx(2 / cpu_share.SHARE, rel=0.02)
    time.now += 5
    assert serve(time, HEAVY, 0.2) == pytest.approx(0.2, rel=0.01)


def test_spare_time_is_not_owed_when_others_come(time):
    serve(time, HEAVY, 10)
    keep_busy(time)
    assert serve(time, HEAVY, 0.1) == pytest.approx(0.1 / cpu_share.SHARE, rel=0.1)


@pytest.mark.parametrize(("step", "waits"), [(0.005, False), (0.1, True)])
def test_a_step_that_cannot_be_interrupted_needs_a_lull_as_long_as_itself(time, step, waits):
    serve(time, HEAVY, 1)
    cpu_share.start(HEAVY)
    cpu_share.charge(step)
    cpu_share.stop()
    serve(time, LIGHT, 0)
    time.now += 0.02
    assert (serve(time, HEAVY, 0) > 0.05) == waits


def test_a_caller_is_not_charged_for_what_others_do_while_it_waits(time):
    def others():
        time.work(0.1)
        serve(time, LIGHT, 0)

    time.meanwhile = others
    assert serve(time, HEAVY, 10 * STEP) == pytest.approx(10 * (STEP + 0.1), rel=0.01)
    assert cpu_share._bucket(*HEAVY.accounts).empty_at < time.now + STEP / cpu_share.SHARE


def test_only_a_few_of_a_heavy_callers_requests_are_served_at_once(time):
    def wait_to_start():
        began, request = time.now, greenlet.greenlet(cpu_share.start)
        unfinished.append(request)
        request.switch(HEAVY)
        return time.now - began

    serve(time, HEAVY, 1)
    unfinished = []
    *first, next_one = (wait_to_start() for _ in range(cpu_share.MAX_ADMITTED + 1))
    assert sum(first) < 0.001
    assert next_one == pytest.approx(cpu_share.ADMITTED_SECONDS, abs=0.002)


def test_one_player_of_an_app_slows_no_other(api, time):
    app = Caller.of_app(create_app_key(api.ctx, "Chat")[0])
    keep_busy(time)
    assert serve(time, app.for_player("ann"), 1) > 5
    assert serve(time, app.for_player("bob"), 0.1) == pytest.approx(0.1, rel=0.01)


@pytest.fixture
def charged(monkeypatch):
    """The label of the narrowest account of each request that has ended."""
    labels, stop = [], cpu_share.stop

    def note_and_stop():
        labels.append(cpu_share.metered_caller().accounts[0].label)
        stop()

    monkeypatch.setattr(cpu_share, "stop", note_and_stop)
    return labels


def test_every_route_is_charged(api, charged):
    calls = [(method, path.replace("{id}", "a" * 24)) for method, path, _ in operations().values()]
    with InProcess(api.app, "203.0.113.50") as caller:
        for method, path in [*calls, ("GET", "/openapi.json"), ("GET", "/nothing")]:
            caller.http.request(method, path)
    assert charged == ["one address"] * (len(calls) + 2)


def test_an_apps_request_is_charged_to_its_player(api, charged):
    with InProcess(api.app, "203.0.113.50") as caller:
        caller.http.headers["X-App-Key"] = create_app_key(api.ctx, "Chat")[1]
        caller.get("/v1/players/me", caller.new_player())
    assert charged == ["this app", "one player of an app"]


def test_an_export_is_charged_while_it_is_sent(api):
    match = Match(api, entrants=[BOT] * 4, boards=1, rules={"hand_sizes": [1]})
    api.work()
    export = api.app.test_client().get(f"{match.path}/games", environ_base={"REMOTE_ADDR": "203.0.113.50"})
    assert all(cpu_share.metered_caller().accounts for _ in export.iter_encoded())
    export.close()
    assert not cpu_share.metered_caller().accounts
