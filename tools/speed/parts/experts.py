"""How many tables of one player against three `expert` bots a worker serves."""

import random

import orjson

from tools.speed.connection import Connection, run_all
from tools.speed.figures import Figure
from tools.speed.stack import ohhell, side_by_side

TABLES = 2  # enough that the worker always has a move to make
PLAYER_SECONDS = 5  # assumed, for each of a player's moves


def measure(quick):
    rules = {"hand_sizes": [3] if quick else [10, 8, 6, 4, 2]}
    with ohhell() as stack:

        def play_games():
            return sum(run_all(_play(stack.port, rules, f"experts-{table}") for table in range(TABLES)))

        [replies] = side_by_side(1, (stack, play_games))
    yield Figure("Three experts' replies to a move: CPU", replies.cpu * 1000, "ms")
    yield Figure(
        f"Tables that keep a worker busy, at {PLAYER_SECONDS} s a player's move",
        PLAYER_SECONDS / replies.cpu,
    )


async def _play(port, rules, seed):
    """A whole game, moving at random and at once. Gives the number of the player's moves."""
    rng, moves = random.Random(seed), 0
    async with Connection(port) as connection:
        body = {"rules": rules, "level": "expert", "seed": seed}
        game = orjson.loads(await connection.send("POST", "/v1/games", body))
        path, token = f"/v1/games/{game['id']}", game["tokens"][0]
        while game["turn"] is not None:
            if game["turn"] == 0:
                kind = "bid" if game["you"]["legal_bids"] else "card"
                request = "POST", f"{path}/moves", {kind: rng.choice(game["you"][f"legal_{kind}s"])}
                moves += 1
            else:
                request = "GET", f"{path}?since={game['version']}&wait=25", None
            game = orjson.loads(await connection.send(*request, token))
    return moves
