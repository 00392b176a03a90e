import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import Process, clean_environment, free_port, play_whole_game, wait_until

pytestmark = pytest.mark.slow

PROCFILE = Path(__file__).parents[2] / "Procfile"
BIN = Path(sys.executable).parent
PATH = {"PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}"}


def honcho(folder, *processes):
    # Run in another folder, so that it reads no .env of the developer's.
    return [BIN / "honcho", "--app-root", folder, "--procfile", PROCFILE, "start", *processes]


def run_alone(process, folder, **env):
    environment = clean_environment(PATH | {"OHHELL_DATA_DIR": folder} | env)
    return subprocess.run(
        honcho(folder, process), env=environment, capture_output=True, text=True, timeout=60
    )


def test_release_then_web_and_worker_serve_a_game(new_database, tmp_path):
    url, port = new_database(migrated=False), free_port()
    # Alone, because honcho stops everything as soon as any process exits.
    assert "up to date" in run_alone("release", tmp_path, DATABASE_URL=url).stdout
    with Process(honcho(tmp_path, "web", "worker"), PATH | {"DATABASE_URL": url, "PORT": port}) as host:
        wait_until(lambda: "serving at" in host.log and "Worker started" in host.log, "web and worker")
        assert play_whole_game(f"http://127.0.0.1:{port}")["status"] == "finished"
        assert f"http://0.0.0.0:{port}" in host.log
        assert host.log.count("Worker started") == 1


@pytest.mark.parametrize("process", ["release", "web", "worker"])
def test_no_process_keeps_games_on_a_hosts_ephemeral_disk(process, tmp_path):
    result = run_alone(process, tmp_path)
    assert result.returncode == 1
    assert "DATABASE_URL is not set" in result.stdout
