"""An app's feed over 10,000 players, a move for its user, and a page of 50 to 5,000 of "my games"."""

import asyncio
import time
from itertools import chain

import orjson

from tests.support.api import Api
from tools.speed import workloads
from tools.speed.connection import AppUser, Connection, call, run_all, send_all
from tools.speed.figures import Figure, cpu, percentile
from tools.speed.fill import copy_rows, id_from
from tools.speed.stack import ohhell, side_by_side
from tools.speed.tables import FOUR_PLAYERS, Table, new_script

CONNECTIONS = 8
MOVES_PER_SECOND = 100
SLOW_GAME = {"seats": FOUR_PLAYERS, "absent_seconds": 0, "first_dealer": 3}
LIVE_GAMES = 10  # of a player's; the rest are finished
PAGES = {"": "/v1/players/me/games", ", by last change": "/v1/players/me/games?order=updated"}


def measure(quick):
    with ohhell() as stack:
        yield from _pages(stack, rounds=2 if quick else 8)
        yield from _app_users(stack, rounds=workloads.round_count(quick))
        yield from _feed(stack, games=200 if quick else 2500)


def _pages(stack, rounds):
    tokens = {games: _player_with(stack, games) for games in (50, 5000)}
    stack.sql("VACUUM ANALYZE")
    reads = {
        (games, order): _reads(stack, path, tokens[games])
        for games in tokens
        for order, path in PAGES.items()
    }
    move, *costs = side_by_side(rounds, workloads.single_moves(stack), *reads.values())
    yield cpu("A move", move)
    for (games, order), cost in zip(reads, costs, strict=True):
        yield Figure(f"A page of 50 from {games:,} games{order}, over a move", cost.cpu / move.cpu, "times")


def _player_with(stack, games):
    with Api(stack.server.url) as api:
        finished = api.new_game(rules={})
        finished.play()
        for _ in range(LIVE_GAMES):
            api.new_game(finished.tokens[0], rules={})
    copies, new_id = games - LIVE_GAMES - 1, id_from(f"'{finished.id}' || n")
    copy_rows(stack, "games", f"id = '{finished.id}'", copies, id=new_id)
    copy_rows(stack, "seatings", f"game_id = '{finished.id}'", copies, game_id=new_id)
    return finished.tokens[0]


def _reads(stack, path, token):
    if len(call(stack.port, "GET", path, None, token)["items"]) != 50:
        raise RuntimeError("The page is not full.")
    return stack, lambda: send_all(stack.port, [[("GET", path, None, token)] * 8] * workloads.TABLES)


def _app_users(stack, rounds):
    key = stack.new_app_key()
    with_token, for_user = side_by_side(
        rounds, _moves(stack, key, as_users=False), _moves(stack, key, as_users=True)
    )
    yield cpu("A move with a token and a key", with_token)
    yield Figure("A move with X-App-User, over that", for_user.cpu / with_token.cpu, "times")


def _moves(stack, key, as_users):
    """A workload: moves at tables of four of the app's players."""
    tables = []
    with Api(stack.server.url) as api:
        api.http.headers["X-App-Key"] = key
        for script in (new_script() for _ in range(workloads.TABLES)):
            game = api.post("/v1/games", {"seats": FOUR_PLAYERS, "seed": script.seed})
            users = [AppUser(seat["player_id"]) for seat in game["seats"]]
            for user in users:
                api.patch(f"/v1/apps/me/players/{user}", {"app_user": user})
            tables.append(Table(game["id"], users if as_users else game["tokens"], script))

    def work():
        batches = [[table.next_move() for _ in range(workloads.MOVES_PER_ROUND)] for table in tables]
        return send_all(stack.port, batches, key)

    return stack, work


def _feed(stack, games):
    key = stack.new_app_key()

    async def open_games(count):
        async with Connection(stack.port, app_key=key) as connection:
            created = [
                orjson.loads(await connection.send("POST", "/v1/games", SLOW_GAME)) for _ in range(count)
            ]
        return [(game["id"], game["tokens"][0]) for game in created]

    tables = list(chain(*run_all(open_games(games // 4) for _ in range(4))))
    cursor = asyncio.run(_cursor(stack.port, key))
    due = {
        game_id: time.perf_counter() + 1 + number / MOVES_PER_SECOND
        for number, (game_id, _) in enumerate(tables)
    }

    async def move(share):
        async with Connection(stack.port, app_key=key) as connection:
            for game_id, token in share:
                await asyncio.sleep(due[game_id] - time.perf_counter())
                await connection.send("POST", f"/v1/games/{game_id}/moves", {"bid": 0}, token)

    async def follow(cursor):
        delays = []
        async with Connection(stack.port, app_key=key) as connection:
            while len(delays) < len(tables):
                feed = orjson.loads(
                    await connection.send("GET", f"/v1/apps/me/notices?wait=25&cursor={cursor}")
                )
                if not feed["items"]:
                    raise RuntimeError("A notice never came.")
                delays += [time.perf_counter() - due[notice["game_id"]] for notice in feed["items"]]
                cursor = feed["next"]
        return delays

    delays, *_ = run_all([follow(cursor), *(move(tables[at::CONNECTIONS]) for at in range(CONNECTIONS))])
    for percent in (50, 99):
        name = f"From a move to its notice, among {4 * len(tables):,} players, p{percent}"
        yield Figure(name, percentile(delays, percent) * 1000, "ms")


async def _cursor(port, key):
    async with Connection(port, app_key=key) as connection:
        return orjson.loads(await connection.send("GET", "/v1/apps/me/notices"))["next"]
