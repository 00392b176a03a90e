"""Leaving a `Load` checks that no acknowledged move was lost or doubled, and that every game replays."""

import random

import psycopg
import pytest

from ohhell.store.embedded import Cluster
from tests.faults.kills import A_GAME_IS_LEASED, kill, kill_worker_at_work
from tests.faults.load import FRIENDS, WITH_AN_EXPERT, WITH_BOTS, Load
from tests.support import Server, wait_until

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def server(own_postgres):
    """With small pools, so that there are more clients than connections."""
    env = {"OHHELL_POOL_SIZE": 2, "OHHELL_POOL_TIMEOUT": 1}
    with Server(own_postgres.new_database(), env=env) as server:
        yield server


def test_a_killed_web_worker_is_replaced(server):
    with Load(server.url) as load:
        load.play_on()
        for pid in server.web_worker_pids:
            kill(pid)
            load.play_on()
        wait_until(lambda: len(server.web_worker_pids) == 2, "two web workers")


def test_games_go_on_when_a_killed_server_is_started_again(server):
    with Load(server.url) as load:
        load.play_on()
        server.kill()
        wait_until(lambda: load.failures["cut off"], "a client to be cut off")
        server.start()
        load.play_on()


def test_while_postgres_is_dead_callers_get_503_and_then_play_on(server, own_postgres):
    with Load(server.url) as load:
        load.play_on()
        own_postgres.kill()
        try:
            load.until_all_are_refused()
        finally:
            own_postgres.start()
        load.play_on()
    assert not load.failures["cut off"]


def test_callers_who_find_the_pool_full_get_503_and_then_play_on(server):
    with Load(server.url) as load:
        load.play_on()
        with psycopg.connect(server.database_url) as connection:
            connection.execute("LOCK TABLE games")
            refused = load.failures["unavailable"]
            wait_until(lambda: load.failures["unavailable"] > refused, "a 503")
        load.play_on()
    assert not load.failures["cut off"]


def test_callers_whose_writes_wait_for_a_lock_get_503_too(own_postgres):
    with Server(own_postgres.new_database()) as server, Load(server.url) as load:
        load.play_on()
        with psycopg.connect(server.database_url) as connection:
            connection.execute("LOCK TABLE games IN SHARE MODE")
            load.until_all_are_refused()
        load.play_on()
    assert not load.failures["cut off"]


def test_a_move_that_a_killed_worker_was_thinking_about_is_made_once(server):
    with Load(server.url, [WITH_AN_EXPERT, FRIENDS]) as load:
        kill_worker_at_work(server, A_GAME_IS_LEASED)
        load.play_on(moves=2)
    assert not load.failures["cut off"]


def test_serve_recovers_by_itself_from_one_kill_after_another():
    """With its embedded Postgres, so the test starts nothing again."""
    chance = random.Random(1)
    with Server() as server, Load(server.url, [FRIENDS, WITH_BOTS] * 4 + [WITH_AN_EXPERT]) as load:
        victims = [
            lambda: chance.choice(server.web_worker_pids or [None]),
            lambda: server.gunicorn_pid,
            lambda: server.worker_pid,
            lambda: Cluster(server.folder / "data").pid,
        ]
        for victim in chance.sample(victims * 3, k=12):
            load.play_on(moves=chance.randint(2, 6))
            kill(wait_until(victim, "it to be running"))
        load.play_on()
