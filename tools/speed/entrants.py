"""The outside entrants of a match or an arena. They choose at random, which costs next to nothing."""

import asyncio
import math
import random
import time
from itertools import cycle

import orjson

from tools.speed.connection import Connection, Refusal, call, run_all

FULL_BATCH = 256
AGAINST_HARD = [{"kind": "player"}, *[{"kind": "bot", "level": "hard"}] * 3]


class Entrants:
    def __init__(self, port, encoding=None, **match):
        created = call(port, "POST", "/v1/matches", {"seed": "speed"} | match)
        self.games = created["games_total"]
        self.done = False
        self.full_batch_sizes = []  # bytes on the wire, of each answer with as many turns as one may hold
        self._encoding = encoding
        self._port, self._path = port, f"/v1/matches/{created['id']}/turns"
        self._chosen = {token: [] for token in created["tokens"] if token}
        self._order = cycle(self._chosen)
        self._rng = random.Random(0)

    def play(self, moves=math.inf):
        """Until that many moves are handed in, or the match is over. Gives how many were."""
        return asyncio.run(self._play(moves))

    async def _play(self, moves):
        made = 0
        async with Connection(self._port, self._encoding) as connection:
            while made < moves and not self.done:
                token = next(self._order)
                # Several entrants ask one after another, so none may wait for the rest.
                body = {"moves": self._chosen[token], "wait": 10 if len(self._chosen) == 1 else 0}
                answer = orjson.loads(await connection.send("POST", self._path, body, token))
                check_accepted(answer)
                if len(answer["turns"]) == FULL_BATCH:
                    self.full_batch_sizes.append(connection.last_size)
                made += len(answer["results"])
                self._chosen[token] = [choose(game, self._rng) for game in answer["turns"]]
                self.done = answer["done"]
        return made


class ArenaEntrants:
    """They all call at once, on a connection each. As the client does, they send again after a 503."""

    def __init__(self, port, count, **arena):
        self.id = call(port, "POST", "/v1/arenas", arena)["id"]
        self._port, self._path = port, f"/v1/arenas/{self.id}"
        self._chosen = {call(port, "POST", "/v1/players")["token"]: [] for _ in range(count)}
        for number, token in enumerate(self._chosen):
            call(port, "POST", f"{self._path}/entrants", {"name": f"Bot {number}"}, token)
        self._rng, self._made, self.longest_call, self.retries = random.Random(0), 0, 0, 0

    def play(self, moves):
        """Until at least that many moves are handed in. Gives how many were."""
        self._made = 0
        run_all(self._play(token, moves) for token in self._chosen)
        return self._made

    async def _play(self, token, moves):
        async with Connection(self._port) as connection:
            while self._made < moves:
                body = {"moves": self._chosen[token], "wait": 0.5}
                began = time.perf_counter()
                try:
                    answer = orjson.loads(await connection.send("POST", f"{self._path}/turns", body, token))
                except Refusal as refusal:
                    if refusal.status != 503:
                        raise
                    self.retries += 1
                    await asyncio.sleep(1)
                    continue
                self.longest_call = max(self.longest_call, time.perf_counter() - began)
                check_accepted(answer)
                self._made += len(answer["results"])
                self._chosen[token] = [choose(game, self._rng) for game in answer["turns"]]


def check_accepted(answer):
    if refused := [result for result in answer["results"] if not result["ok"]]:
        raise RuntimeError(f"A move was refused: {refused[0]}")


def choose(game, rng):
    kind = "bid" if game["you"]["legal_bids"] else "card"
    return {"game": game["id"], "version": game["version"], kind: rng.choice(game["you"][f"legal_{kind}s"])}
