"""Clients that play on through faults as the docs advise, and log every move that is acknowledged."""

import random
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import httpx

from ohhell.game.game import Game
from ohhell.game.presets import OH_HELL
from tests.support import wait_until
from tests.support.api import BOT, PLAYER, Api

HAND_SIZES = (3, 2)
FRIENDS = [PLAYER] * 4
WITH_BOTS = [PLAYER, BOT, PLAYER, BOT]  # whose replies are stored in the player's write
WITH_AN_EXPERT = [PLAYER, BOT | {"level": "expert"}, PLAYER, BOT]  # who moves from the worker
TIMEOUT = 60  # seconds; only a guard against a hang


class Client:
    """Plays one table's players, game after game."""

    def __init__(self, url, seats, seed):
        self.url, self.seats, self.random = url, seats, random.Random(seed)
        self.acknowledged = {}  # by game's id, a list of (version, seat, move)
        self.moves = 0
        self.failures = Counter()

    def play_until(self, stop):
        with Api(self.url) as self.api:
            while not stop.is_set():
                self._play_a_game()

    def _play_a_game(self):
        body = {"rules": {"hand_sizes": HAND_SIZES}, "seats": self.seats, "seed": str(self.random.random())}
        game = self._retry("POST", "/v1/games", body)
        path, tokens = f"/v1/games/{game['id']}", game["tokens"]
        log = self.acknowledged[game["id"]] = []
        while (seat := game["turn"]) is not None:
            if tokens[seat] is None:
                game = self._wait_for_the_bot(path, game["version"])
            elif not game["you"] or game["you"]["seat"] != seat:
                game = self._retry("GET", path, token=tokens[seat])
            else:
                kind, version = "bid" if game["you"]["legal_bids"] else "card", game["version"]
                move = self.random.choice(game["you"][f"legal_{kind}s"])
                game = self._retry("POST", f"{path}/moves", {kind: move, "version": version}, tokens[seat])
                log.append((version, seat, move))
                self.moves += 1

    def _wait_for_the_bot(self, path, version):
        def has_moved():
            game = self._retry("GET", path, since=version, wait=5)
            return game if game["version"] > version else None

        return wait_until(has_moved, "a bot to move", TIMEOUT)

    def _retry(self, *request, **options):
        """The very same request until it succeeds. Any refusal but a 503, or a hang, fails the test."""

        def attempt():
            try:
                response = self.api.send(*request, **options)
            except (httpx.NetworkError, httpx.RemoteProtocolError):
                self.failures["cut off"] += 1
            else:
                if response.status_code != 503:
                    assert response.is_success, response.text
                    return response.json()
                assert response.json()["code"] == "unavailable"
                assert int(response.headers["Retry-After"]) >= 1
                self.failures["unavailable"] += 1
            time.sleep(0.1)
            return None

        return wait_until(attempt, "service to return", TIMEOUT)


class Load:
    """Clients play within the block. At its end they finish their games, and every game is checked."""

    def __init__(self, url, tables=(FRIENDS, WITH_BOTS) * 3):
        self.url = url
        self.clients = [Client(url, seats, seed) for seed, seats in enumerate(tables)]
        self._stop = threading.Event()
        self._threads = ThreadPoolExecutor(len(tables))

    def __enter__(self):
        self._playing = [self._threads.submit(client.play_until, self._stop) for client in self.clients]
        return self

    def __exit__(self, failure, *_):
        self._stop.set()
        self._threads.shutdown()
        if failure is None:
            self._raise_what_stopped_a_client()
            with Api(self.url) as api:
                for client in self.clients:
                    for game_id, log in client.acknowledged.items():
                        check_record(api.get(f"/v1/games/{game_id}/record"), log)

    @property
    def failures(self):
        return sum((client.failures.copy() for client in self.clients), Counter())

    def play_on(self, moves=5):
        """Returns once every client has made that many more moves."""
        self._until_all(lambda client: client.moves, moves, "every client to play on")

    def until_all_are_refused(self):
        self._until_all(lambda client: client.failures["unavailable"], 1, "every client to get a 503")

    def _until_all(self, count, more, what):
        goals = {client: count(client) + more for client in self.clients}

        def reached():
            self._raise_what_stopped_a_client()
            return all(count(client) >= goal for client, goal in goals.items())

        wait_until(reached, what, TIMEOUT)

    def _raise_what_stopped_a_client(self):
        for playing in self._playing:
            if playing.done():
                playing.result()


def check_record(record, acknowledged):
    """It holds the acknowledged moves, each at its version, and no other by a player. And it replays."""
    game = Game.begin(OH_HELL.rules(hand_sizes=HAND_SIZES), record["seed"], record["first_dealer"])
    by_players = []
    for version, made in enumerate(record["moves"], start=1):
        move = made["card"] or made["bid"]
        assert made["seat"] == game.turn
        game = game.play(move)
        if made["by"] == "player":
            by_players.append((version, made["seat"], move))
    assert by_players == acknowledged
    assert game.is_over
    assert list(game.scores) == record["scores"]
