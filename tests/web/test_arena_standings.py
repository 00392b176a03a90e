"""Provisional ratings, and working an arena's standings out again from its export."""

from runpy import run_path

import pytest

from ohhell.services.competitions.arenas import ratings
from tests.support.arenas import Arena
from tests.support.pages import ROOT

recompute = run_path(ROOT / "examples/arena_ratings.py")["recompute"]


def test_a_rating_from_few_hands_is_provisional_and_ranks_after_the_rest(api):
    arena = Arena(api, bots=[], roster=["Lucky", "Steady", "Absent"])
    for place, hands, lead in [(1, ratings.SETTLED_HANDS - 1, 9), (2, ratings.SETTLED_HANDS, -2)]:
        sums = arena.created["id"], place, 3 * hands, -3 * hands * lead, 300 * hands
        api.ctx.db.run("INSERT INTO arena_pairs VALUES (%s, 0, %s, %s, %s, %s)", sums)
    assert [(row["rank"], row["name"], row["provisional"]) for row in arena.view()["standings"]] == [
        *((1, "hard", False), (2, "Steady", False), (3, "Lucky", True), (None, "Absent", True))
    ]


def assert_it_adds_up(arena):
    lines = arena.api.send("GET", f"{arena.path}/games", format="hands").text.splitlines()
    standings = {row["place"]: row for row in arena.view()["standings"] if row["hands"]}
    assert recompute(lines) == {
        place: (row["hands"], pytest.approx(row["rating"])) for place, row in standings.items()
    }


@pytest.mark.parametrize("players", [pytest.param(2, marks=pytest.mark.slow), 4])
def test_the_hands_give_the_standings_after_restarts_a_removal_and_the_close(api, players):
    arena = Arena(api, rules={"players": players, "hand_sizes": [1, 2, 1, 1]})
    ann, ben, cat = entrants = [arena.enter(name) for name in ("Ann", "Ben", "Cat")]

    def play(rounds):
        for entrant in entrants * rounds:
            entrant.step()

    for name, restarting in [("Ann", ann), ("Ben", ben), ("Ann", ann)]:  # each has games that are part played
        play(5)
        while not arena.standing(name)["hands"]:
            play(1)
        api.post(f"{arena.path}/entrants", {"restart": True}, restarting.token)
    play(8)
    while arena.standing("Ann")["rating"] is None:
        play(1)
    assert_it_adds_up(arena)
    api.delete(f"{arena.path}/entrants/{arena.standing('Cat')['player_id']}", arena.creator)
    entrants.remove(cat)
    play(2)
    arena.enter("Dan").turns()  # `random` makes all of its moves, at the close
    api.delete(arena.path, arena.creator)
    assert [arena.standing(name)["restarts"] for name in ("Ann", "Ben")] == [2, 1]
    assert arena.standing("Dan")["hands"] > 0
    assert_it_adds_up(arena)
