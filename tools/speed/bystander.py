"""An ordinary caller, and how long the server takes to serve it."""

import asyncio
import random
import time
from datetime import datetime
from statistics import fmean
from typing import NamedTuple

import orjson

from tools.speed.connection import Connection
from tools.speed.tables import FOUR_PLAYERS, Table, new_script

MOVES = 50
CLOCKS = 3
SMALL_MATCH = {"entrants": [{"kind": "bot", "level": "hard"}] * 4, "boards": 2, "seed": "bystander"}


class Waits(NamedTuple):
    """In seconds."""

    move: float
    expert_bids: float
    match: float
    clock: float


async def measure_waits(port, address):
    async with Connection(port, address=address) as connection:

        async def call(*request):
            return orjson.loads(await connection.send(*request))

        return Waits(*[await probe(call) for probe in (_move, _expert_bids, _small_match, _clock)])


async def _move(call):
    """The mean, with a pause before each, so that moves arrive at any point of the server's other work."""
    script, rng, times = new_script(), random.Random(0), []
    game = await call("POST", "/v1/games", {"seats": FOUR_PLAYERS, "seed": script.seed})
    table = Table(game["id"], game["tokens"], script)
    for _ in range(MOVES):
        await asyncio.sleep(rng.uniform(0.01, 0.03))
        began = time.perf_counter()
        await call(*table.next_move())
        times.append(time.perf_counter() - began)
    return fmean(times)


async def _expert_bids(call):
    began = time.perf_counter()
    game = await call("POST", "/v1/games", {"level": "expert", "first_dealer": 0, "seed": "bystander"})
    while game["turn"] != 0:
        game = await call("GET", f"/v1/games/{game['id']}?since={game['version']}&wait=25")
    return time.perf_counter() - began


async def _small_match(call):
    began = time.perf_counter()
    match = await call("POST", "/v1/matches", SMALL_MATCH)
    async with asyncio.timeout(60):
        while match["status"] != "finished":
            await asyncio.sleep(0.03)
            match = await call("GET", f"/v1/matches/{match['id']}")
    return time.perf_counter() - began


async def _clock(call):
    """The longest time from a deadline until the move that the clock makes is seen."""
    body, games, late = {"seats": FOUR_PLAYERS, "turn_seconds": 1, "rules": {"hand_sizes": [1]}}, [], []
    for _ in range(CLOCKS):
        games.append(await call("POST", "/v1/games", body))
        await asyncio.sleep(0.1)
    for game in games:
        await call("GET", f"/v1/games/{game['id']}?since={game['version']}&wait=25")
        late.append(time.time() - datetime.fromisoformat(game["deadline"]).timestamp())
    return max(late)
