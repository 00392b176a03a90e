import json
import os
import re
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import httpx
import psutil
import psycopg
import pytest

from ohhell.store.embedded import Cluster
from tests.support import Server, is_alive, play_whole_game, run_ohhell, wait_until
from tests.support.processes import OHHELL


def is_ready(server):
    with suppress(httpx.TransportError):
        return httpx.get(f"{server.url}/readyz").status_code == 200


def log_lines(server):
    return [json.loads(line) for line in server.log.splitlines() if line.startswith("{")]


def test_the_curl_line_that_it_prints_starts_a_game(server):
    curl = re.search(r"curl .*", server.log)[0]
    game = json.loads(subprocess.check_output(["sh", "-c", curl], stderr=subprocess.DEVNULL))
    assert game["status"] == "bidding"


def test_it_runs_two_web_workers_and_a_worker_with_one_blas_thread_each(server):
    wait_until(lambda: len(server.web_worker_pids) == 2, "two web workers")
    for pid in (*server.web_worker_pids, server.worker_pid):
        assert psutil.Process(pid).environ()["OPENBLAS_NUM_THREADS"] == "1"


def test_gunicorn_and_the_worker_log_json(server):
    wait_until(lambda: "Worker started" in server.log)
    assert {server.gunicorn_pid, server.worker_pid} <= {line["pid"] for line in log_lines(server)}
    before_the_banner = server.log.partition("\nOh Hell is serving")[0].splitlines()
    assert [line for line in before_the_banner if not line.startswith("{")] == []


@pytest.mark.slow
def test_a_port_in_use_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = run_ohhell("serve", "--port", str(port))
    assert result.returncode == 1
    assert result.stderr.startswith(f"ohhell: Port {port} is in use.")


@pytest.mark.slow
def test_a_request_that_waits_for_postgres_holds_up_no_other(new_database):
    url = new_database()
    blocked = "SELECT count(*) FROM pg_locks WHERE relation = 'schema_migrations'::regclass AND NOT granted"
    with Server(url, ["--workers", "1", "--no-worker"]) as server, ThreadPoolExecutor() as pool:
        assert server.worker_pid is None
        with psycopg.connect(url) as gate:
            gate.execute("LOCK TABLE schema_migrations")
            waiting = pool.submit(httpx.get, f"{server.url}/readyz", timeout=30)
            wait_until(lambda: gate.execute(blocked).fetchone() == (1,), "the request to reach the lock")
            assert httpx.get(f"{server.url}/healthz").status_code == 200
            assert gate.execute(blocked).fetchone() == (1,)
        assert waiting.result().status_code == 200


@pytest.mark.parametrize(
    "signum", [signal.SIGTERM, pytest.param(signal.SIGINT, marks=pytest.mark.slow)], ids=["SIGTERM", "Ctrl-C"]
)
@pytest.mark.slow
def test_it_stops_cleanly_with_a_stream_and_an_idle_connection_open(new_database, signum):
    with Server(new_database()) as server, httpx.Client(base_url=server.url) as idle:
        game = idle.post("/v1/games").json()
        events = f"{server.url}/v1/games/{game['id']}/events"
        with httpx.stream("GET", events, headers={"Accept": "text/event-stream"}) as stream:
            assert stream.headers["Content-Type"].startswith("text/event-stream")
            wait_until(lambda: "Worker started" in server.log)
            pids = server.pids
            assert server.stop(signum) == 0
            stream.read()  # raises if the stream was cut off, rather than ended
        assert not any(map(is_alive, pids))
        assert [line for line in log_lines(server) if line["level"] != "info"] == []
        assert "Traceback" not in server.log
        assert list(server.folder.glob("ohhell-metrics-*")) == []


@pytest.mark.slow
def test_whatever_dies_is_started_again():
    with Server() as server:
        cluster = Cluster(Path(server.env["OHHELL_DATA_DIR"]))
        for pid_of in (lambda: server.worker_pid, lambda: server.gunicorn_pid, lambda: cluster.pid):
            os.kill(killed := wait_until(pid_of), signal.SIGKILL)
            wait_until(lambda: pid_of() not in (None, killed), "a new process")  # noqa: B023
        wait_until(lambda: is_ready(server), "the server to be ready")
        assert play_whole_game(server.url)["status"] == "finished"


@pytest.mark.slow
def test_after_kill_9_nothing_holds_the_port_and_the_next_run_has_the_games():
    with Server() as server:
        cluster = Cluster(Path(server.env["OHHELL_DATA_DIR"]))
        game = play_whole_game(server.url)
        orphans = [server.gunicorn_pid, *server.web_worker_pids, server.worker_pid]
        server.kill(descendants=False)
        server.start()
        wait_until(lambda: not any(map(is_alive, orphans)), "the orphans to stop")
        assert httpx.get(f"{server.url}/v1/games/{game['id']}").json()["scores"] == game["scores"]
        assert server.stop() == 0
        assert not cluster.is_running


@pytest.mark.slow
def test_a_second_server_on_the_same_folder_shares_the_games_and_outlives_the_first(tmp_path):
    env, flags = {"OHHELL_DATA_DIR": tmp_path / "my games"}, ["--workers", "1", "--no-worker"]
    with Server(flags=flags, env=env) as first, Server(flags=flags, env=env) as second:
        game = httpx.post(f"{first.url}/v1/games").json()
        first.stop()
        assert httpx.get(f"{second.url}/v1/games/{game['id']}").status_code == 200
        assert "Postgres has stopped" not in second.log
    assert not Cluster(tmp_path / "my games").is_running


@pytest.mark.slow
@pytest.mark.parametrize(
    "program", [OHHELL, [Path(sys.executable).with_name("ohhell")]], ids=["-m", "script"]
)
def test_it_runs_no_file_of_the_current_folder(new_database, program):
    server = Server(new_database(), ["--workers", "1"], program=program)
    for name in ("limits", "random", "argparse", "psycopg", "flask", "setproctitle", "gunicorn.conf"):
        (server.folder / f"{name}.py").write_text("raise SystemExit(f'{__file__} was run')")
    with server:
        wait_until(lambda: "Worker started" in server.log)
        assert play_whole_game(server.url)["status"] == "finished"
        assert "was run" not in server.log
