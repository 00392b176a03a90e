"""Whatever is killed, an arena loses no finished game and counts none twice."""

import csv
from collections import Counter
from contextlib import ExitStack

import pytest

from ohhell.services.competitions.arenas.ratings import fit
from ohhell.services.competitions.arenas.results import pairs_of
from tests.faults.kills import A_MATCH_IS_LEASED, Entrant, kill_worker_at_work
from tests.support import Server, wait_until
from tests.support.arenas import Arena

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def server(own_postgres):
    with Server(own_postgres.new_database()) as server:
        yield server


def test_killing_the_server_the_worker_and_entrants_leaves_the_standings_those_of_the_games(server, live):
    arena, seen = Arena(live, turn_seconds=3), {}

    def play_on():
        goal = arena.view()["games_done"] + 8
        wait_until(lambda: arena.view()["games_done"] >= goal, "the arena to go on")
        seen.update({game["id"]: game for game in arena.games()})

    with ExitStack() as stack:
        url = f"{server.url}{arena.path}/turns"
        ann, ben, *_ = [stack.enter_context(Entrant(url, arena.enter(name).token)) for name in "ABCD"]
        for victim in (server, ann):
            play_on()
            victim.kill()
            victim.start()
        play_on()
        kill_worker_at_work(server, A_MATCH_IS_LEASED)
        ben.kill()  # for good, and the others follow
        play_on()
    wait_until(lambda: not any(row["games_open"] for row in arena.view()["standings"]), "`random` to finish")

    final, games = arena.view(), {game["id"]: game for game in arena.games()}
    assert seen.items() <= games.items()
    assert sorted(game["board"] for game in games.values()) == list(range(1, final["games_done"] + 1))
    by_game, by_hand = (
        list(csv.DictReader(live.send("GET", f"{arena.path}/games", format=form).iter_lines()))
        for form in ("csv", "hands")
    )
    places, points = ([int(row[column]) for row in by_hand] for column in ("entrant", "points"))
    hands = [(places[at : at + 4], points[at : at + 4]) for at in range(0, len(places), 4)]
    ratings = fit(pairs_of(hands), arena.standing("hard")["place"], players=4)
    for row in final["standings"]:
        timeouts = sum(int(game["timeouts"]) for game in by_game if game["name"] == row["name"])
        assert (row["hands"], row["timeouts"]) == (Counter(places)[row["place"]], timeouts)
        assert row["rating"] == pytest.approx(ratings[row["place"]].value)
    assert arena.standing("B")["timeouts"] > 0
