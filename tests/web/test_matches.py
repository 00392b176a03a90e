import csv
import json
from statistics import mean, stdev

import pytest

from ohhell.services.matches import boards
from tests.support.api import BOT, OPEN, PLAYER, refusal
from tests.support.matches import SHORT, Match, answers_to


def test_equal_deterministic_bots_have_a_margin_of_exactly_zero(api):
    for level in ("medium", "hard"):
        match = Match(api, entrants=[{"level": level}] * 4, boards=5).run()
        assert (match["status"], match["games_done"], match["games_total"]) == ("finished", 20, 20)
        assert {(row["margin"], *row["margin_ci95"], row["win_rate"]) for row in match["standings"]} == {
            (0, 0, 0, 0.25)
        }


def test_a_seed_gives_the_same_result_however_the_games_are_batched(api, monkeypatch):
    entrants = [PLAYER | {"name": "Mine"}, {"level": "hard"}, {"level": "random"}, {"level": "medium"}]
    first = Match(api, entrants=entrants, boards=6, seed="river").run()
    monkeypatch.setattr(boards, "OPEN_AT_ONCE", 5)
    assert (
        Match(api, entrants=entrants, boards=6, seed="river").run(limit=3)["standings"] == first["standings"]
    )


def test_standings_are_those_of_the_exported_games(api):
    match = Match(api, entrants=[PLAYER, {"level": "random"}, BOT, BOT], boards=10)
    standing = match.run()["standings"][1]
    records = [json.loads(line) for line in api.send("GET", f"{match.path}/games").text.splitlines()]
    assert [(each["match"]["board"], each["match"]["rotation"]) for each in records] == [
        (board, rotation) for board in range(1, 11) for rotation in range(4)
    ]
    own = [each["scores"][(1 + each["match"]["rotation"]) % 4] for each in records]
    leads = [(4 * score - sum(each["scores"])) / 3 / 2 for score, each in zip(own, records, strict=True)]
    by_board = [mean(leads[start : start + 4]) for start in range(0, 40, 4)]
    reach = 2.262 * stdev(by_board) / 10**0.5
    assert (standing["points_per_hand"], standing["margin"]) == pytest.approx((mean(own) / 2, mean(leads)))
    assert standing["margin_ci95"] == pytest.approx([mean(leads) - reach, mean(leads) + reach], abs=0.005)
    assert len({json.dumps(each["deals"]) for each in records}) == 10


def test_the_interval_covers_zero_95_times_in_100_for_equal_random_bots(api):
    rules, entrants = {"players": 3, "hand_sizes": [2]}, [{"level": "random"}] * 3
    matches = [Match(api, entrants=entrants, rules=rules, boards=12, seed=seed) for seed in range(200)]
    api.work()
    intervals = [row["margin_ci95"] for match in matches for row in match.view()["standings"]]
    assert 0.925 < mean(low <= 0 <= high for low, high in intervals) < 0.975


def test_a_creator_without_a_token_is_told_the_first_players_place(api):
    assert Match(api, entrants=[BOT, PLAYER, PLAYER, BOT]).created["you"] == 1


def test_without_duplicate_a_board_is_played_once(api):
    match = Match(api, entrants=[BOT] * 4, boards=1, duplicate=False).run()
    assert (match["games_total"], match["standings"][0]["margin_ci95"]) == (1, None)


def test_games_are_opened_as_they_are_needed(api):
    match = Match(api, boards=10_000)
    assert len(match.turns(limit=1000)["turns"]) == boards.OPEN_AT_ONCE
    api.work()
    assert api.ctx.db.run("SELECT count(*) FROM games") == [(boards.OPEN_AT_ONCE,)]


def test_each_outside_entrant_has_a_batch_of_games_open(api, monkeypatch):
    monkeypatch.setattr(boards, "OPEN_AT_ONCE", 5)
    Match(api, entrants=[PLAYER, PLAYER, PLAYER, BOT], boards=100)
    api.work()
    assert api.ctx.db.run("SELECT count(*) FROM games") == [(15,)]


def test_seeds_and_records_are_withheld_until_the_match_is_over(api):
    match = Match(api, boards=2, seed="river")
    turns = match.turns(limit=1)
    path = f"/v1/games/{turns['turns'][0]['id']}"
    while api.get(path)["status"] != "finished":
        turns = match.turns(moves=answers_to(turns), limit=1)
    assert (match.view()["seed"], match.view()["seed_chosen"], api.get(path)["seed"]) == (None, True, None)
    for withheld in (f"{path}/record", f"{match.path}/games"):
        assert refusal(api.send("GET", withheld)) == (409, "game_not_over")
    assert match.run()["seed"] == "river"
    assert api.get(f"{path}/record")["seed"] == api.get(path)["seed"] != "river"


def test_a_match_waits_for_strangers_to_take_its_open_places(api):
    match = Match(api, entrants=[OPEN, BOT, OPEN, BOT], boards=1, duplicate=False)
    first, second, third = (api.new_player(name) for name in ("First", "Second", "Third"))

    def enter(token, **body):
        return api.send("POST", f"{match.path}/entrants", body, token)

    assert (enter(first, entrant=2).json()["you"], enter(first).json()["you"]) == (2, 2)
    assert match.turns(token=first) == {"results": [], "turns": [], "done": False}
    assert refusal(enter(second, entrant=2)) == (409, "seat_taken")
    assert enter(second).json()["status"] == "running"
    assert refusal(enter(third)) == (409, "table_full")
    match.tokens = [first, second]
    assert [row["name"] for row in match.run()["standings"]] == ["Second", "Iris", "First", "Theo"]


def test_an_entrant_or_the_creator_stops_a_match_and_results_stay(api):
    match = Match(api, boards=3)
    turns = match.turns(limit=4)
    while match.view()["games_done"] < 4:
        turns = match.turns(moves=answers_to(turns), limit=4)
    before = match.view()
    assert refusal(api.send("DELETE", match.path, token=api.new_player())) == (403, "forbidden")
    for token in (match.created["creator_token"], match.tokens[0]):
        stopped = api.delete(match.path, token)
        assert (stopped["status"], stopped["standings"]) == ("stopped", before["standings"])
    late = match.turns(moves=answers_to(turns))
    assert (late["done"], {result["code"] for result in late["results"]}) == (True, {"game_over"})
    assert api.get(f"/v1/games/{turns['turns'][0]['id']}")["status"] == "abandoned"
    assert len(api.send("GET", f"{match.path}/games").text.splitlines()) == before["games_done"]


def test_a_name_stays_text_in_a_spreadsheet(api):
    names = ["=1+1", "@cmd", 'a,"b";-2', "+1"]
    match = Match(api, entrants=[BOT | {"name": name} for name in names], boards=2, rules=SHORT)
    points = match.run()["standings"][2]["points_per_hand"]
    rows = list(
        csv.DictReader(api.send("GET", f"{match.path}/games", headers={"Accept": "text/csv"}).iter_lines())
    )
    assert [row["name"] for row in rows] == ["'=1+1", "'@cmd", 'a,"b";\'-2', "'+1"] * 8
    assert mean(int(row["score"]) / int(row["hands"]) for row in rows if row["entrant"] == "2") == points


def test_an_export_is_sent_as_it_is_made(live):
    match = Match(live, boards=1)
    match.run()
    for accept in ("text/csv", "*/*"):
        assert (
            live.send("GET", f"{match.path}/games", headers={"Accept": accept}).headers["Transfer-Encoding"]
            == "chunked"
        )


@pytest.mark.parametrize(
    ("body", "field"), [({"boards": 10_001}, "boards"), ({"entrants": [BOT] * 3}, "entrants")]
)
def test_a_match_that_cannot_be_played_is_refused_by_name(api, body, field):
    assert api.send("POST", "/v1/matches", body).json()["errors"][0]["field"] == field
