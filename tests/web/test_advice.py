import json
from pathlib import Path

import pytest

from tests.support.api import PLAYER, position_in, refusal

CASES = json.loads((Path(__file__).parents[1] / "data/positions.json").read_text())
POSITION = {
    "size": 2,
    "dealer": 0,
    "turn_up": "6S",
    "bids": [1, 1, 0, 1],
    "plays": ["KH", "3H", "8H"],
    "cards": ["AS", "9D"],
}


def test_advice_works_out_whose_turn_it_is_and_weighs_every_legal_move(api):
    advice = api.post("/v1/advice", POSITION | {"level": "medium"})
    assert (advice["seat"], advice["move"]) == (0, {"card": "9D"})
    assert sorted(option["move"]["card"] for option in advice["options"]) == ["9D", "AS"]
    assert api.ctx.db.run("SELECT count(*) FROM games") == [(0,)]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["why"])
def test_the_known_positions_can_be_asked_as_they_are_written(api, case):
    level = case.get("levels", ["medium"])[0]
    assert api.post("/v1/advice", case["position"] | {"level": level})["move"] in case["right"]


def test_trump_may_stand_in_for_the_turn_up(api):
    advice = api.post("/v1/advice", POSITION | {"turn_up": None, "trump": "Spades", "level": "medium"})
    assert advice["move"] == {"card": "9D"}


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"cards": ["AS", "KH"]}, "cards"),
        ({"cards": ["AS"]}, "cards"),
        ({"bids": [0, 1, 0, 1]}, "bids"),
        ({"bids": [1, 1, 0]}, "bids"),
        ({"dealer": 4}, "dealer"),
        ({"size": None}, "size"),
        ({"plays": ["KH", "1H"]}, "plays[1]"),
        ({"trump": "none"}, "trump"),
        ({"trump": "none", "turn_up": None, "number": 9, "rules": {"trump_cycle": ["S", "none"]}}, "trump"),
    ],
)
def test_a_position_that_cannot_arise_is_refused_by_field(api, change, field):
    response = api.send("POST", "/v1/advice", POSITION | change)
    assert (refusal(response), response.json()["errors"][0]["field"]) == ((422, "invalid_request"), field)


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
@pytest.mark.slow
def test_following_a_levels_advice_at_every_seat_plays_that_levels_game(api, level):
    by_bots = api.new_game(seed="river", seats=[{"level": level}] * 4)
    table = api.new_game(seed="river", seats=[PLAYER] * 4)

    def as_advised(game):
        advice = table.send(game["turn"], "GET", "advice", level=level).json()
        assert advice == api.post("/v1/advice", position_in(game) | {"level": level})
        return advice["move"]

    table.play(choose=as_advised)
    api.work()
    assert [event | {"by": None} for event in table.events()] == [
        event | {"by": None} for event in by_bots.events()
    ]


def test_advice_in_a_game_is_for_your_own_turn(api):
    table = api.new_game(seats=[PLAYER] * 4, first_dealer=0)
    assert refusal(table.send(0, "GET", "advice")) == (409, "not_your_turn")


def test_a_review_gives_my_own_costliest_moves_as_advice_weighed_them_then(api):
    table, weighed = api.new_game(seed="river"), []
    assert refusal(table.send(0, "GET", "review")) == (409, "game_not_over")

    def the_worst(game):
        options = table.send(0, "GET", "advice").json()["options"]
        weighed.append((game["hand"], options[-1]["move"], options[0]["move"]))
        return options[-1]["move"]

    table.play(choose=the_worst)
    mistakes = table.send(0, "GET", "review", limit=3).json()["mistakes"]
    costs = [mistake["cost"] for mistake in mistakes]
    assert (len(costs), costs) == (3, sorted(costs, reverse=True))
    assert all((mistake["hand"], mistake["played"], mistake["better"]) in weighed for mistake in mistakes)


def test_moves_that_a_bot_made_for_me_are_not_reviewed(api):
    table = api.new_game()
    table.send(0, "DELETE", "seats/0")
    api.work()
    assert table.send(0, "GET", "review").json() == {"seat": 0, "mistakes": []}
