"""A match that is disturbed ends just as one that isn't."""

import json

import psycopg
import pytest

from tests.faults.kills import A_MATCH_IS_LEASED, Entrant, kill_worker_at_work
from tests.support import Server, wait_until
from tests.support.api import BOT, PLAYER
from tests.support.matches import Match, figures

pytestmark = pytest.mark.slow

BOTS = [BOT | {"level": level} for level in ("hard", "medium", "random", "easy")]
OUTSIDE = {"entrants": [PLAYER | {"name": "Mine"}, *BOTS[:3]], "boards": 12, "seed": "faults"}
# More games than are open at once, so that the worker needs several goes.
BUILT_IN = {"entrants": BOTS, "boards": 150, "seed": "faults"}


@pytest.fixture(scope="module")
def server(own_postgres):
    with Server(own_postgres.new_database()) as server:
        yield server


def outcome(match):
    """Once it has finished: its standings, and every game's moves."""
    wait_until(lambda: match.view()["status"] == "finished", "the match to finish")
    records = map(json.loads, match.api.send("GET", f"{match.path}/games").text.splitlines())
    moves = [record["moves"] for record in records]
    assert len(moves) == match.created["games_total"]
    return figures(match.view()), moves


def in_play(server, match):
    """The sum of its games' versions, which grows with every move. None once it has ended."""
    query = """
        SELECT coalesce(sum(version), 0) FROM matches LEFT JOIN games ON match_id = matches.id
        WHERE matches.id = %s AND matches.ended_at IS NULL GROUP BY matches.id
    """
    with psycopg.connect(server.database_url) as connection:
        return next((total for (total,) in connection.execute(query, [match.created["id"]])), None)


def test_killing_the_entrant_and_the_server_changes_nothing(server, live):
    undisturbed = Match(live, **OUTSIDE)
    undisturbed.run()

    match = Match(live, **OUTSIDE)
    with Entrant(f"{server.url}{match.path}/turns", match.tokens[0]) as entrant:
        for victim, versions in [(entrant, 250), (server, 500)]:  # of 48 games, 21 each
            wait_until(lambda goal=versions: in_play(server, match) > goal, "the match to go on")
            victim.kill()
            assert in_play(server, match)
            victim.start()
        assert entrant.popen.wait(60) == 0, entrant.log
    assert outcome(match) == outcome(undisturbed)


def test_killing_the_worker_changes_nothing(server, live):
    match = Match(live, **BUILT_IN)
    kill_worker_at_work(server, A_MATCH_IS_LEASED)
    undisturbed = Match(live, **BUILT_IN)  # played while the other's lease runs out
    assert outcome(match) == outcome(undisturbed)
