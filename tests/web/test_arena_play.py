"""Who plays whom in an arena, and that no entrant can block it or gain by holding back."""

from datetime import UTC, datetime
from statistics import mean

import pytest

from ohhell.services.competitions.arenas import seating
from ohhell.services.games import uptime
from tests.support.arenas import Arena
from tests.support.matches import answers_to


@pytest.fixture(autouse=True)
def _time_stands_still(api):
    api.set_time(datetime(2026, 3, 4, tzinfo=UTC))


def names_at(game):
    return [seat["name"] for seat in game["seats"]]


def test_those_present_meet_in_every_seat_and_nobody_sits_twice_at_a_table(api):
    arena, names = Arena(api), ["Ann", "Ben", "Cat", "Dan", "Eve", "Fay"]
    entrants = [arena.enter(name) for name in names]
    arena.enter("Absent")
    api.ctx.db.run("UPDATE entrants SET hands = 1000")  # so that they are dealt many games at once
    for limit in (1, 3, 6, 12):
        for entrant in entrants:
            entrant.turns(limit=limit)
    name_of = {row["place"]: row["name"] for row in arena.view()["standings"]}
    tables = [
        [name_of[place] for place in places] for (places,) in api.ctx.db.run("SELECT places FROM games")
    ]
    assert all(table.count(name) <= 1 for table in tables for name in names)
    assert {name for table in tables if "Ann" in table for name in table} == {*names, "medium", "hard"}
    assert {table.index("Ann") for table in tables if "Ann" in table} == {0, 1, 2, 3}
    assert {row["name"] for row in arena.view()["standings"] if not row["present"]} == {"Absent"}


def test_a_lone_entrants_rating_is_its_margin_over_three_hard(api):
    arena = Arena(api, bots=[])
    ann = arena.enter("Ann")
    arena.play([ann], games=10)
    arena.leave([ann])
    games = [(game["scores"], names_at(game).index("Ann")) for game in arena.games()]
    margin = mean((4 * scores[seat] - sum(scores)) / 3 / 2 for scores, seat in games)
    assert (
        arena.standing("Ann")["rating"] == pytest.approx(margin) == mean(arena.standing("Ann")["rating_ci95"])
    )


def test_leaving_deals_no_more_and_is_done_after_the_last_open_game(api):
    arena = Arena(api)
    ann, ben = arena.enter("Ann"), arena.enter("Ben")
    ann.step()
    ben.step()
    dealt = arena.standing("Ann")["games_open"]
    while not ann.step(leaving=True)["done"]:
        assert not ben.step()["done"]
    arena.play([ben], games=arena.view()["games_done"] + 1)
    standing = arena.standing("Ann")
    assert (standing["hands"], standing["games_open"], standing["present"]) == (2 * dealt, 0, False)
    assert (bool(ann.step()["turns"]), arena.standing("Ann")["present"]) == (True, True)


def test_random_finishes_a_vanished_entrants_games_and_they_count(api):
    arena = Arena(api, turn_seconds=5)
    ann, ben = arena.enter("Ann"), arena.enter("Ben")
    ben.step()
    ann.step()
    dealt, began = arena.standing("Ben")["games_open"], api.ctx.now()
    while not ann.step(leaving=True)["done"]:
        api.pass_time(seconds=0.5)
        api.work()
    assert (api.ctx.now() - began).total_seconds() < 3 * 5 + 5
    standing = arena.standing("Ben")
    assert (standing["hands"], standing["timeouts"], standing["present"]) == (2 * dealt, 5 * dealt, False)
    assert arena.standing("Ann")["timeouts"] == 0


def test_a_turn_that_is_never_fetched_is_made_by_random(api):
    arena = Arena(api, turn_seconds=5)
    ann = arena.enter("Ann")
    api.ctx.db.run("UPDATE entrants SET hands = 1000")  # so that it has many games
    ann.turns(moves=answers_to(ann.turns()), limit=0)
    for _ in range(4):  # it stays present, and is never late with the one turn that it takes
        assert arena.standing("Ann")["timeouts"] == 0
        ann.turns(moves=answers_to(ann.turns(limit=1)), limit=0)
        api.pass_time(seconds=4)
        api.work()
    assert arena.standing("Ann")["timeouts"] > seating.FULL_TARGET / 2


def test_an_outage_costs_no_entrant_a_turn(api):
    arena = Arena(api)
    ann, ben = arena.enter("Ann"), arena.enter("Ben")
    ann.step()
    ben.step()
    uptime.beat(api.ctx)
    api.pass_time(hours=1)
    api.work()
    for _ in range(10):
        uptime.beat(api.ctx)
        api.pass_time(seconds=0.5)
        api.work()
    arena.leave([ann, ben])
    assert {row["timeouts"] for row in arena.view()["standings"]} == {0}


@pytest.mark.slow
def test_a_fast_entrant_neither_swamps_a_slow_one_nor_shuts_it_out(api):
    arena = Arena(api, rules={"hand_sizes": [1]})
    slow, fast = arena.enter("Slow"), [arena.enter(name) for name in ("Ann", "Ben", "Cat", "Dan")]
    open_games = set()
    for _ in range(8):
        slow.step(limit=1)
        for entrant in fast * 2:
            entrant.step()
        open_games.add(arena.standing("Slow")["games_open"])
    assert open_games <= {1, 2}
    assert 2 <= arena.standing("Slow")["hands"] < arena.standing("Ann")["hands"]


def test_an_entrant_whose_games_all_wait_on_a_slow_one_plays_the_bots_meanwhile(api):
    arena = Arena(api, turn_seconds=60)
    ann, slow = arena.enter("Ann"), arena.enter("Slow")
    slow.step()
    while ann.step()["turns"]:
        pass
    held_up = arena.standing("Slow")["games_open"]
    api.pass_time(seconds=2)
    assert {name for game in ann.step()["turns"] for name in names_at(game)} == {"Ann", "medium", "hard"}
    arena.play([ann], games=10)
    assert arena.standing("Slow")["games_open"] == held_up


def test_holding_back_a_games_last_card_hides_only_its_last_hand_and_only_until_the_close(api):
    arena = Arena(api, rules={"hand_sizes": [1] * 5})
    ann = arena.enter("Ann")
    turns = ann.turns()["turns"]
    while early := [game for game in turns if game["hand"]["number"] < 5]:
        turns = ann.turns(moves=answers_to({"turns": early}), leaving=True)["turns"]
    standing = arena.standing("Ann")
    assert (standing["hands"], standing["games_open"]) == (4 * len(turns), len(turns)) != (0, 0)
    api.delete(arena.path, arena.creator)
    assert (arena.standing("Ann")["hands"], len(arena.games())) == (5 * len(turns), len(turns))


def test_an_expert_is_in_few_games_at_once_and_moves_from_the_worker(api):
    arena = Arena(api, bots=["expert"], rules={"hand_sizes": [1]})
    ann = arena.enter("Ann")
    ann.step()
    assert 0 < arena.standing("expert")["games_open"] <= seating.EXPERTS_GAMES
    while not ann.step(leaving=True)["done"]:
        api.work()
    assert arena.standing("expert")["hands"] > 0
