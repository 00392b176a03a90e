"""Real Postgres, servers and workers for tests and benchmarks to start, stop, kill and restart."""

from tests.support.play import play_whole_game
from tests.support.postgres import Postgres
from tests.support.processes import OHHELL, Process, Server, Worker, clean_environment, free_port, run_ohhell
from tests.support.waiting import is_alive, wait_until

__all__ = [
    "OHHELL",
    "Postgres",
    "Process",
    "Server",
    "Worker",
    "clean_environment",
    "free_port",
    "is_alive",
    "play_whole_game",
    "run_ohhell",
    "wait_until",
]
