"""Practice games, from chosen deals and moves."""

import pytest

from tests.support.api import BOT, OPEN, PLAYER, refusal

RULES = {"players": 3, "hand_sizes": [2, 1]}
CARDS = [["AS", "2H"], ["KS", "3H"], ["QS", "4H"]]


def moves_of(record):
    return [{"bid": move["bid"], "card": move["card"]} for move in record["moves"]]


def test_chosen_cards_are_dealt_first_and_the_seed_deals_the_rest(api):
    typed = [["a♠", "2h"], *CARDS[1:]]
    table = api.new_game(rules=RULES, deals=[{"cards": typed, "turn_up": "9D"}])
    game = table.view(0)
    assert (game["practice"], game["you"]["cards"], game["hand"]["trump"]) == (True, ["AS", "2H"], "D")
    assert table.play(until=lambda game: game["hand"]["number"] == 2)["previous_hand"]["turn_up"] == "9D"
    table.play()
    plain = api.new_game(rules=RULES, seed=game["seed"])
    plain.play()
    chosen, dealt = (api.get(f"{each.path}/record")["deals"] for each in (table, plain))
    assert (chosen[0]["cards"], chosen[1]) == (CARDS, dealt[1])


def test_a_turn_up_that_is_left_out_is_a_card_that_nobody_holds(api):
    cards = [["AS", "AH"], ["AD", "AC"], ["KS", "KH"]]
    for seed in range(5):
        game = api.new_game(rules=RULES | {"pack_size": 8}, deals=[{"cards": cards}], seed=seed).created
        assert game["hand"]["turn_up"] in ("KD", "KC")


def test_a_game_is_tried_again_from_any_move(api):
    first = api.new_game(rules=RULES)
    first.play()
    record = api.get(f"{first.path}/record")
    setup = {"rules": RULES, "seed": record["seed"], "auto_bots": False}
    for count in range(1, len(record["moves"]) + 1):
        again = api.new_game(**setup, moves=moves_of(record)[:count])
        assert again.created["practice"]
        assert again.events() == first.events()[: len(again.events())]
        assert again.view()["version"] == count + 1
    assert again.view()["scores"] == record["scores"]


def test_a_practice_game_shows_its_seed_and_counts_in_no_statistics(api):
    table = api.new_game(practice=True)
    assert table.created["seed"] is not None
    table.play()
    assert api.get("/v1/players/me", table.tokens[0])["games"] == 0
    assert api.get("/v1/players/me/games", table.tokens[0])["items"][0]["status"] == "finished"
    assert api.new_game().created["practice"] is False


@pytest.mark.parametrize(
    ("body", "field", "says"),
    [
        ({"deals": [{"cards": [["AS", "2H"], ["AS", "3H"], CARDS[2]]}]}, "deals[0].cards[1]", "AS is in"),
        ({"deals": [{"cards": CARDS, "turn_up": "4H"}]}, "deals[0].turn_up", "4H is in"),
        ({"deals": [{"cards": CARDS[:2]}]}, "deals[0].cards", "3 seats, not 2"),
        ({"deals": [{"cards": CARDS}] * 2}, "deals[1].cards[0]", "each seat 1, not 2"),
        ({"deals": [{"cards": CARDS}] * 3}, "deals", "2 hands"),
        (
            {"deals": [{"cards": CARDS}], "rules": RULES | {"pack_size": 32}},
            "deals[0].cards[0]",
            "2H is not in",
        ),
        (
            {"deals": [{"cards": CARDS, "turn_up": "9D"}], "rules": RULES | {"trump_cycle": ["S"]}},
            "deals[0].turn_up",
            "rotate",
        ),
        ({"deals": [{"cards": [["1S"]]}]}, "deals[0].cards[0][0]", "like QS"),
        ({"moves": [{"bid": 1}, {"bid": 1}, {"bid": 0}]}, "moves[2]", "may not bid 0"),
        ({"moves": [{"card": "AS"}]}, "moves[0]", "send a bid"),
        ({"moves": [{"bid": 1}], "seats": [PLAYER, OPEN, BOT]}, "moves", "open"),
    ],
)
def test_what_cannot_be_is_refused_by_name_and_stores_nothing(api, body, field, says):
    response = api.send("POST", "/v1/games", {"rules": RULES} | body)
    (error,) = response.json()["errors"]
    assert (refusal(response), error["field"]) == ((422, "invalid_request"), field)
    assert says in error["detail"]
    assert api.ctx.db.run("SELECT count(*) FROM players") == [(0,)]
