"""Killing a process at a moment when it matters."""

import sys
from pathlib import Path

import psutil
import psycopg

from tests.support import Process, is_alive, wait_until

A_GAME_IS_LEASED = "SELECT FROM games WHERE attempts > 0"
A_MATCH_IS_LEASED = "SELECT FROM matches WHERE attempts > 0 AND games_opened > 0 AND ended_at IS NULL"


class Entrant(Process):
    ready = "Playing"

    def __init__(self, turns_url, token):
        super().__init__([sys.executable, Path(__file__).with_name("entrant.py"), turns_url, token])


def kill(pid):
    psutil.Process(pid).kill()
    wait_until(lambda: not is_alive(pid), "the process to die")


def kill_worker_at_work(server, leased):
    """While it holds a lease. It is frozen for the look, so that it cannot finish the job meanwhile."""
    worker = psutil.Process(wait_until(lambda: server.worker_pid, "a worker"))

    def caught():
        worker.suspend()
        if connection.execute(leased).rowcount:
            return True
        worker.resume()
        return False

    with psycopg.connect(server.database_url, autocommit=True) as connection:
        wait_until(caught, "the worker to take a job")
    kill(worker.pid)
