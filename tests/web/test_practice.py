"""Practice games, from chosen deals and moves, or from a point in another game."""

import pytest

from tests.support.api import BOT, OPEN, PLAYER, Table, first_legal_move, occupants, refusal

RULES = {"players": 3, "hand_sizes": [2, 1]}
CARDS = [["AS", "2H"], ["KS", "3H"], ["QS", "4H"]]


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
        again = api.new_game(**setup, moves=record["moves"][:count])
        assert again.created["practice"]
        assert again.events() == first.events()[: len(again.events())]
        assert again.view()["version"] == count + 1
    assert again.view()["scores"] == record["scores"]


@pytest.mark.parametrize(
    "rules",
    [
        RULES,
        RULES | {"trump_cycle": ["none", "S"], "target_score": 50},
        RULES | {"hand_sizes": [2, 4], "pack_size": 12},
    ],
)
def test_a_records_rules_deals_and_moves_are_taken_back_unchanged(api, rules):
    first = api.new_game(rules=rules, first_dealer=2)
    first.play()
    record = api.get(f"{first.path}/record")
    sent = {name: record[name] for name in ("rules", "deals", "moves")}
    copy = api.get(f"{api.new_game(**sent).path}/record")
    assert {name: copy[name] for name in sent} == sent


def practise(table, seat, **body):
    token = table.tokens[seat]
    return Table(table.api, table.api.post(f"{table.path}/practice", body, token), token)


def test_undo_keeps_the_cards_and_the_bots_and_calls_the_old_game_off(api):
    seats = [PLAYER, {"level": "hard", "name": "Tutor"}, {"level": "easy"}]
    table = api.new_game(rules=RULES, seats=seats, deals=[{"cards": CARDS}], first_dealer=1)
    before = table.play(until=lambda game: game["status"] == "playing")
    table.move(0, **first_legal_move(before))
    undone = practise(table, 0).created
    same = ("version", "hand", "you", "seed", "rules", "first_dealer", "practice")
    assert [undone[name] for name in same] == [before[name] for name in same]
    assert (occupants(undone), undone["events"]) == (occupants(before), [])
    assert table.view()["status"] == "abandoned"


def test_a_finished_game_is_tried_again_from_any_version_with_bots_for_the_others(api):
    table, seen = api.new_game(rules=RULES, seats=[PLAYER, PLAYER, BOT], turn_seconds=60), []
    table.play(choose=lambda game: seen.append(game) or first_legal_move(game))
    for before in seen:
        seat = before["turn"]
        game = practise(table, seat, version=before["version"]).created
        assert (game["hand"], game["you"], game["scores"]) == (
            before["hand"],
            before["you"],
            before["scores"],
        )
        assert (game["practice"], game["turn_seconds"], game["seats"][1 - seat]["level"]) == (
            True,
            None,
            "medium",
        )
    assert table.view()["status"] == "finished"
    too_late = table.send(0, "POST", "practice", {"version": table.view()["version"] + 1})
    assert refusal(too_late) == (409, "stale_version")


def test_an_undo_that_is_sent_again_makes_one_game(api):
    table, key = api.new_game(practice=True), {"Idempotency-Key": "the same undo, twice"}
    assert len({table.send(0, "POST", "practice", headers=key).json()["id"] for _ in range(2)}) == 1


def test_nobody_can_undo_a_game_that_another_is_playing(api):
    table = api.new_game(practice=True, seats=[PLAYER, PLAYER])
    assert refusal(table.send(0, "POST", "practice")) == (403, "forbidden")
    assert refusal(api.send("POST", f"{table.path}/practice", token=api.new_player())) == (403, "not_seated")
    assert table.view()["status"] == "bidding"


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
        ({"deals": [{"cards": CARDS, "turn_up": "9D", "trump": "S"}]}, "deals[0].trump", "is D, not S"),
        ({"deals": [{"cards": CARDS, "dealer": 1}], "first_dealer": 0}, "deals[0].dealer", "is 0, not 1"),
        ({"moves": [{"bid": 1, "seat": 0}], "first_dealer": 0}, "moves[0].seat", "seat 1's"),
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
