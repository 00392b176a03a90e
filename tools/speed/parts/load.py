"""200 busy tables: moves a second and how long one takes. Also memory and start-up time."""

import time
from statistics import median

from tools.speed.connection import Connection, run_all, send_all
from tools.speed.figures import Figure, percentile
from tools.speed.stack import ohhell, resident_bytes
from tools.speed.tables import open_tables, play

# A `hard` bot bids first, so that whichever process is asked has loaded the network.
GAME_AGAINST_HARD = "POST", "/v1/games", {"level": "hard", "first_dealer": 0}


def measure(quick):
    count, moves, starts = (40, 16, 1) if quick else (200, 80, 5)
    with ohhell() as stack:
        send_all(stack.port, [[GAME_AGAINST_HARD] * 2] * 32)
        tables = open_tables(stack.port, count)
        play(stack.port, tables, 4)  # to warm it up
        began = time.perf_counter()
        by_table = run_all(_time_moves(stack.port, table, moves) for table in tables)
        seconds = time.perf_counter() - began
        web = max(map(resident_bytes, stack.server.web_worker_pids))
        worker = resident_bytes(stack.server.worker_pid)
        start_up = median(_time_start(stack.server) for _ in range(starts))
    took = [each for at_table in by_table for each in at_table]
    yield Figure(f"{count} busy tables: moves a second", len(took) / seconds)
    yield Figure(f"{count} busy tables: a move, p50", percentile(took, 50) * 1000, "ms")
    yield Figure(f"{count} busy tables: a move, p99", percentile(took, 99) * 1000, "ms")
    yield Figure("Memory of the largest web process afterwards", web / 1e6, "MB")
    yield Figure("Memory of an idle `ohhell worker`", worker / 1e6, "MB")
    yield Figure("From `ohhell serve` to its first answer", start_up, "s")


async def _time_moves(port, table, moves):
    took = []
    async with Connection(port) as connection:
        for _ in range(moves):
            began = time.perf_counter()
            await connection.send(*table.next_move())
            took.append(time.perf_counter() - began)
    return took


def _time_start(server):
    server.stop()
    began = time.perf_counter()
    server.start()
    return time.perf_counter() - began
