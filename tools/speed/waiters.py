"""The two ways to wait on a table. Each goes on for ever, and calls `seen` with each new version."""

import re

import orjson

from tools.speed.connection import Connection

LONGEST_WAIT = 25


async def stream(port, table, seen):
    async with Connection(port) as connection:
        async for chunk in connection.stream(f"/v1/games/{table.id}/events?since={table.version}"):
            for version in {int(digits) for digits in re.findall(rb"^id: (\d+)", chunk, re.MULTILINE)}:
                seen(version)
    raise RuntimeError("The server ended a stream.")


async def long_poll(port, table, seen):
    since = table.version
    async with Connection(port) as connection:
        while True:
            path = f"/v1/games/{table.id}?since={since}&wait={LONGEST_WAIT}"
            latest = orjson.loads(await connection.send("GET", path, None, table.tokens[0]))["version"]
            for version in range(since + 1, latest + 1):
                seen(version)
            since = latest
