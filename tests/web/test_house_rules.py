from dataclasses import replace

import pytest

from ohhell.game.presets import PRESETS
from tests.support.api import BOT, PLAYER, refusal

HOUSE_RULES = {
    "preset": "judgement",
    "players": 5,
    "hand_sizes": [2, 1, 4],
    "pack_size": 24,
    "trump_cycle": ["H", "none"],
    "hook": False,
    "must_trump": True,
    "scoring": {"bonus": 3, "per_bid": 2, "squared": True, "miss": "difference"}
    | {"zero_bonus": 1, "zero_per_card": 2, "miss_factor": 3, "miss_penalty": 4},
    "hook_min_size": 2,
    "break_trumps": True,
    "target_score": 500,
}


def test_every_rule_can_be_set_and_is_played(api):
    table = api.new_game(rules=HOUSE_RULES)
    assert table.play()["rules"] == HOUSE_RULES
    rows = api.get(f"{table.path}/scorepad")["hands"]
    assert [(row["size"], row["trump"]) for row in rows] == [(2, "H"), (1, None), (4, "H")]
    for row in rows:
        pairs = zip(row["bids"], row["tricks_won"], strict=True)
        made = [1 + 2 * row["size"], *(3 + 2 * bid**2 for bid in range(1, 5))]
        assert row["points"] == [made[bid] if bid == won else -3 * abs(bid - won) - 4 for bid, won in pairs]


def test_part_of_the_scoring_leaves_the_rest_to_the_preset(api):
    rules = api.new_game(rules={"preset": "romanian-whist", "scoring": {"bonus": 7}}).created["rules"]
    assert rules["scoring"] == {"bonus": 7, "per_bid": 1, "squared": False, "miss": "difference"} | {
        "zero_bonus": None,
        "zero_per_card": 0,
        "miss_factor": 1,
        "miss_penalty": 0,
    }


def test_an_empty_cycle_brings_the_turn_up_back(api):
    assert api.new_game(rules={"preset": "kachuful", "trump_cycle": []}).created["hand"]["turn_up"]


def test_changing_a_preset_changes_no_stored_game(api, monkeypatch):
    table = api.new_game()
    monkeypatch.setitem(PRESETS, "quick", replace(PRESETS["quick"], top=2))
    assert api.get("/v1/rules")["items"][-1]["rules"]["hand_sizes"] == [2, 1]
    assert table.play()["rules"] == table.created["rules"]


@pytest.mark.parametrize(
    ("body", "field", "says"),
    [
        ({"rules": {"players": 7, "hand_sizes": [10]}}, "rules.hand_sizes", "at most 7 each"),
        ({"rules": {"pack_size": 20, "hand_sizes": [6]}}, "rules.hand_sizes", "a pack of 24"),
        ({"rules": {"pack_size": 30}}, "rules.pack_size", "a multiple of 4"),
        ({"rules": {"players": 11}}, "rules.players", "from 2 to 10"),
        ({"rules": {"preset": "romanian-whist", "players": 7}}, "rules.players", "3 to 6 players"),
        ({"rules": {"hand_sizes": []}}, "rules.hand_sizes", "1 to 100 hands"),
        ({"rules": {"hand_sizes": [1] * 101}}, "rules.hand_sizes", "at most 100"),
        ({"rules": {"hand_sizes": [3, 0]}}, "rules.hand_sizes[1]", "from 1"),
        ({"rules": {"preset": "bridge"}}, "rules.preset", "oh-hell, judgement"),
        ({"seats": [PLAYER, BOT, BOT], "rules": {"players": 4}}, "seats", "set rules.players to 3"),
        ({"seats": []}, "seats", "List 4."),
        ({"first_dealer": 4}, "first_dealer", "0 to 3"),
    ],
)
def test_what_cannot_be_played_is_refused_with_what_would_fit(api, body, field, says):
    response = api.send("POST", "/v1/games", body)
    (error,) = response.json()["errors"]
    assert (refusal(response), error["field"]) == ((422, "invalid_request"), field)
    assert says in error["detail"]


def test_a_game_ends_at_its_target_and_reads_the_same_afterwards(api):
    rules = {"hand_sizes": [1] * 20, "target_score": 20, "scoring": {"zero_bonus": 5, "miss_penalty": 1}}
    table = api.new_game(rules=rules, seed="river")
    game = table.play()
    rows, record = api.get(f"{table.path}/scorepad")["hands"], api.get(f"{table.path}/record")
    assert [max(row["scores"]) >= 20 for row in rows] == [False] * (len(rows) - 1) + [True]
    assert {points for row in rows for points in row["points"]} == {5, 11, -1}
    assert len(record["deals"]) == game["hand"]["number"] == len(rows) < 20
    assert table.view(0) == game | {"events": []}


def test_the_presets_are_given_for_the_table_that_is_asked_for(api):
    rules = {preset["id"]: preset["rules"] for preset in api.get("/v1/rules", players=7)["items"]}
    assert (max(rules["oh-hell"]["hand_sizes"]), rules["romanian-whist"]["players"]) == (7, 6)
