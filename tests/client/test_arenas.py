import csv
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from ohhell.client import Client
from tests.client.plain import TINY, first_legal


@pytest.mark.slow
def test_two_programs_play_until_they_leave_and_hear_of_each_game_once(ann, server):
    arena = ann.arenas.create(name="Club", rules=TINY, roster=["Ben", "Cat"], bots=["easy"])

    def play(invitation):
        heard, leaving = [], threading.Event()

        def on_game_over(finished):
            heard.append(finished)
            if len(heard) == 2:
                leaving.set()

        with Client(server.url) as client:
            client.arenas.enter(arena, code=invitation.code)
            return heard, client.arenas.play(arena, first_legal, on_game_over=on_game_over, leaving=leaving)

    with ThreadPoolExecutor() as pool:
        played = list(pool.map(play, arena.invitations))
    for (heard, as_left), name in zip(played, ["Ben", "Cat"], strict=True):
        me = as_left.my_standing
        assert (me.name, me.games_open, me.timeouts) == (name, 0, 0)
        results = {game.id: game.scores for game in ann.arenas.results(arena, player=me.player_id)}
        assert sorted((each.game, each.scores) for each in heard) == sorted(results.items())
        assert {record.id for record in ann.arenas.records(arena, player=me.player_id)} == set(results)
        assert sum(row["name"] == name for row in csv.DictReader(ann.arenas.csv(arena, "hands"))) == me.hands
    assert "Cat" not in [row.name for row in ann.arenas.remove(arena, me.player_id).standings]


def test_play_ends_when_the_arena_closes(ann):
    arena = ann.arenas.enter(ann.arenas.create(rules=TINY))
    assert ann.arenas.play(arena, first_legal, on_game_over=lambda _: ann.arenas.close(arena)).is_over
