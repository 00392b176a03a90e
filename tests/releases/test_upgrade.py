"""A rolling upgrade: the last release keeps serving while the schema is migrated, and beside today's code."""

import csv

import httpx
import pytest

from tests.support import Server, wait_until
from tests.support.api import BOT, PLAYER, first_legal_move
from tests.support.revisions import RELEASES, code_at, has_revision

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not has_revision(RELEASES["0.1.0"]), reason="needs the git history"),
]

SHORT = {"hand_sizes": [2, 1]}
TLS = httpx.create_ssl_context()  # unused, but slow to make for every request


@pytest.fixture(scope="module")
def servers(new_database):
    url = new_database(migrated=False)
    with code_at(RELEASES["0.1.0"]) as env, Server(url, ["--workers=1"], env) as old:
        wait_until(lambda: "Worker started" in old.log, "its worker")  # it would refuse to start afterwards
        for _ in range(4):  # so that it has prepared its statements on the old schema
            game = call("POST", f"{old.url}/v1/games", {"rules": SHORT})
            play_on_each_in_turn([old.url] * 2, game, game["tokens"])
        with Server(url, ["--workers=1"]) as new:
            assert "Applied" in new.log
            yield old.url, new.url
            errors = [line for line in (old.log + new.log).splitlines() if '"level": "error"' in line]
            assert not errors, "\n".join(errors)


def call(method, url, body=None, token=None):
    """Not through `Api`, which would hold the old release's answers to today's document."""
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    response = httpx.request(method, url, json=body, headers=headers, timeout=60, verify=TLS)
    assert response.is_success, response.text
    return response.json()


def play_on_each_in_turn(servers, game, tokens):
    path = f"/v1/games/{game['id']}"
    for number in range(1000):
        url = servers[number % 2] + path
        if (seat := game["turn"]) is None:
            return game
        if tokens[seat] is None:
            game = call("GET", f"{url}?since={game['version']}&wait=25")
        else:
            move = first_legal_move(call("GET", url, token=tokens[seat]))
            game = call("POST", f"{url}/moves", move, tokens[seat])
    raise AssertionError("The game did not end.")


@pytest.mark.parametrize("creator", [0, 1], ids=["old", "new"])
def test_both_releases_play_one_game(servers, creator):
    body = {"rules": SHORT, "seats": [PLAYER, BOT | {"level": "expert"}, PLAYER, BOT]}
    created = call("POST", f"{servers[creator]}/v1/games", body)
    game = play_on_each_in_turn(servers, created, created["tokens"])
    assert game["status"] == "finished"
    for server in servers:
        assert call("GET", f"{server}/v1/games/{game['id']}/record")["scores"] == game["scores"]


@pytest.mark.parametrize("creator", [0, 1], ids=["old", "new"])
def test_both_releases_rank_a_daily(servers, creator):
    created = call("POST", f"{servers[creator]}/v1/daily/today/games")
    game = play_on_each_in_turn(servers, created, created["tokens"])
    for server in servers:
        board = call(
            "GET", f"{server}/v1/daily/{created['daily']['date']}/leaderboard", token=created["tokens"][0]
        )
        assert board["me"]["score"] == game["scores"][0]


@pytest.mark.parametrize("creator", [0, 1], ids=["old", "new"])
def test_both_releases_play_one_match(servers, creator):
    body = {"rules": SHORT, "boards": 3, "entrants": [PLAYER, BOT, BOT, BOT]}
    created = call("POST", f"{servers[creator]}/v1/matches", body)
    path, moves = f"/v1/matches/{created['id']}", []
    for number in range(1000):
        answer = call(
            "POST", f"{servers[number % 2]}{path}/turns", {"moves": moves, "limit": 5}, created["tokens"][0]
        )
        assert all(result["ok"] for result in answer["results"]), answer["results"]
        if answer["done"]:
            break
        moves = [
            {"game": game["id"], "version": game["version"], **first_legal_move(game)}
            for game in answer["turns"]
        ]
    old, new = (call("GET", server + path) for server in servers)
    assert (old["status"], old["games_done"], new["games_done"]) == ("finished", 12, 12)
    export = httpx.get(f"{servers[0]}{path}/games", headers={"Accept": "text/csv"}).text
    points = sum(int(row["score"]) for row in csv.DictReader(export.splitlines()) if row["entrant"] == "0")
    assert new["standings"][0]["points_per_hand"] == pytest.approx(points / 24)
