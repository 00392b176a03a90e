"""Sixty tables on a disk whose commits take 20 ms: an app's, with its feed being read, and others'."""

import asyncio
from functools import partial

import orjson

from tools.speed.connection import Connection, run_all
from tools.speed.figures import Figure
from tools.speed.stack import ohhell, side_by_side
from tools.speed.tables import Table, new_script

TABLES = 60
SLOW_COMMITS = {"commit_delay": "20000", "commit_siblings": "0"}


def measure(quick):
    rounds, moves = (1, 3) if quick else (24, 10)
    with ohhell(postgres=SLOW_COMMITS) as stack:
        workloads = [_workload(stack, key, moves) for key in (stack.new_app_key(), None)]
        side_by_side(1, *workloads)  # to warm it up
        app, keyless = side_by_side(rounds, *workloads)
    yield Figure("An app's moves a second", 1 / app.wall)
    yield Figure("With no key", 1 / keyless.wall)
    yield Figure("The app's over those with no key", keyless.wall / app.wall, "times")


def _workload(stack, key, moves):
    connect, script = partial(Connection, stack.port, app_key=key), new_script()

    async def open_table():
        async with connect() as connection:
            return await Table.open_by(connection.send, script)

    async def play(table):
        async with connect() as connection:
            for _ in range(moves):
                await connection.send(*table.next_move())

    async def read_feed():
        async with connect() as connection:
            query = ""
            while key:
                feed = orjson.loads(await connection.send("GET", f"/v1/apps/me/notices{query}"))
                query = f"?wait=1&cursor={feed['next']}"

    async def play_round():
        reader = asyncio.create_task(read_feed())
        await asyncio.gather(*map(play, tables))
        reader.cancel()
        return TABLES * moves

    tables = run_all(open_table() for _ in range(TABLES))
    return stack, lambda: asyncio.run(play_round())
