import os
import signal
import stat
from concurrent.futures import ThreadPoolExecutor

import psutil
import psycopg
import pytest

from ohhell.store.embedded import Cluster, ClusterError, programs
from tests.support import is_alive, wait_until

QUICK = {"fsync": "off"}


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """Closed to other accounts, as /root is."""
    home = tmp_path_factory.mktemp("home")
    home.chmod(0o700)
    return home


@pytest.fixture(scope="module")
def folder(home):
    """Awkward to quote, and too long to hold a socket."""
    return home / 'Ann\'s "Oh Hell" $games ♠' / ("long" * 30)


@pytest.fixture
def cluster(folder):
    cluster = Cluster(folder, QUICK)
    cluster.start()
    yield cluster
    cluster.stop()


def ask(cluster, query):
    with psycopg.connect(cluster.url()) as connection:
        cursor = connection.execute(query)
        return cursor.fetchone()[0] if cursor.description else None


def test_data_outlasts_a_restart(cluster):
    ask(cluster, "CREATE TABLE kept AS SELECT 'Q♠' AS card")
    cluster.stop()
    assert not cluster.is_running
    cluster.start()
    assert ask(cluster, "SELECT card FROM kept") == "Q♠"


def test_postgres_is_not_root_and_the_home_stays_closed(cluster, home):
    assert psutil.Process(cluster.pid).uids().effective != 0
    assert stat.S_IMODE(home.stat().st_mode) == 0o700


def test_only_its_owner_can_connect(cluster):
    assert ask(cluster, "SHOW listen_addresses") == ""
    sockets = ask(cluster, "SHOW unix_socket_directories")
    assert stat.S_IMODE(os.lstat(sockets).st_mode) == 0o700


def test_it_recovers_after_kill_9_even_if_the_pid_has_been_reused(cluster):
    ask(cluster, "CREATE TABLE survivor AS SELECT 7 AS bid")
    os.kill(cluster.pid, signal.SIGKILL)
    wait_until(lambda: not cluster.is_running)
    pid_file = cluster.data / "postmaster.pid"
    owner = pid_file.stat().st_uid if os.geteuid() == 0 else None
    with psutil.Popen(["sleep", "60"], user=owner) as bystander:
        try:
            pid_file.write_text(f"{bystander.pid}\n" + pid_file.read_text().partition("\n")[2])
            cluster.stop()
            cluster.start()
            assert is_alive(bystander.pid)
        finally:
            bystander.kill()
    assert ask(cluster, "SELECT bid FROM survivor") == 7


def test_the_last_command_out_stops_it(folder):
    first, second = Cluster(folder, QUICK), Cluster(folder, QUICK)
    with first.in_use():
        pid = first.pid
        with second.in_use():
            assert second.pid == pid
        assert ask(first, "SELECT 1") == 1
    assert not first.is_running


def test_two_first_runs_at_once_make_one_cluster_after_an_interrupted_one(tmp_path):
    (tmp_path / "postgres.new" / "base").mkdir(parents=True)
    clusters = [Cluster(tmp_path, QUICK) for _ in range(2)]
    try:
        with ThreadPoolExecutor() as pool:
            list(pool.map(Cluster.start, clusters))
        assert clusters[0].log.read_text().count("ready to accept connections") == 1
    finally:
        clusters[0].stop()


def test_a_failure_to_start_shows_what_postgres_said(folder):
    with (
        pytest.raises(ClusterError, match="shared_buffers"),
        Cluster(folder, {"shared_buffers": "x"}).in_use(),
    ):
        pass


def test_a_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(ClusterError, match=r"Cannot keep data in .*file.*OHHELL_DATA_DIR"):
        Cluster(tmp_path / "file").start()


def test_data_from_another_major_version_is_refused_untouched(tmp_path):
    cluster = Cluster(tmp_path)
    cluster.data.mkdir()
    (cluster.data / "PG_VERSION").write_text("99\n")
    with pytest.raises(ClusterError, match="made by Postgres 99"), cluster.in_use():
        pass
    assert [path.name for path in cluster.data.iterdir()] == ["PG_VERSION"]


def test_programs_are_matched_to_the_datas_major_version(tmp_path, monkeypatch):
    for major in (18, 16):
        (tmp_path / str(major)).mkdir()
        (tmp_path / str(major) / "postgres").write_text(f"#!/bin/sh\necho 'postgres (PostgreSQL) {major}.1'")
        (tmp_path / str(major) / "postgres").chmod(0o755)
    monkeypatch.setattr(programs, "installed_folders", list)
    monkeypatch.setattr(programs, "bundled_folders", lambda: [tmp_path, tmp_path / "18", tmp_path / "16"])
    assert programs.find_programs(tmp_path).major == 18
    (tmp_path / "PG_VERSION").write_text("16\n")
    assert programs.find_programs(tmp_path).major == 16


def test_with_no_postgres_at_all_the_ways_to_get_one_are_named(tmp_path, monkeypatch):
    monkeypatch.setattr(programs, "installed_folders", list)
    monkeypatch.setattr(programs, "bundled_folders", list)
    with pytest.raises(ClusterError, match=r"DATABASE_URL.*install Postgres.*\[embedded\]"):
        programs.find_programs(tmp_path)
