"""`create_app()` under plain gunicorn, with no call besides."""

import sys
from contextlib import contextmanager

import psycopg
import pytest

from tests.faults.load import WITH_AN_EXPERT, Load
from tests.support import Process, Worker, free_port, wait_until
from tests.support.api import Api

pytestmark = pytest.mark.slow

LONG_AGO = "DELETE FROM heartbeat; INSERT INTO heartbeat (seen_at) VALUES (now() - interval '1 hour')"


@pytest.fixture(scope="module")
def database(new_database):
    with Worker(url := new_database()):
        yield url


@contextmanager
def gunicorn(database, flags):
    """Gives its URL."""
    address = f"127.0.0.1:{free_port()}"
    command = [sys.executable, "-m", "gunicorn", f"--bind={address}", *flags.split()]
    process = Process([*command, "ohhell.web:create_app()"], {"DATABASE_URL": database})
    process.env["HOME"], process.ready = str(process.folder), "Listening at"  # it keeps a socket in HOME
    with process:
        yield f"http://{address}"
        assert "Traceback" not in process.log


@pytest.mark.parametrize("flags", ["", "--workers=2 --preload", "--threads=4", "-k gevent"])
def test_it_serves_and_clocks_run_out_after_serve_has_come_and_gone(database, flags):
    with psycopg.connect(database) as db:
        db.execute(LONG_AGO)
    with gunicorn(database, flags) as url, Api(url) as api:
        with Load(url, [WITH_AN_EXPERT] * 2) as load:
            load.play_on(moves=1)
        assert not load.failures
        table = api.new_game(turn_seconds=1, first_dealer=3)
        wait_until(lambda: any(each.get("by") == "clock" for each in table.events()), "the clock to run out")


def test_gevent_with_preload_is_refused_rather_than_left_to_hang(database):
    with gunicorn(database, "-k gevent --preload") as url, Api(url) as api:
        assert "Leave out --preload" in api.send("GET", "/readyz").json()["detail"]
