import json
from hashlib import sha256
from pathlib import Path

import pytest

from tests.support.api import BOT, OPEN, PLAYER, QUICK, first_legal_move, in_process, refusal

VECTORS = json.loads((Path(__file__).parents[1] / "data/deal-vectors.json").read_text())


def test_an_empty_body_seats_you_against_three_medium_bots(api):
    response = api.send("POST", "/v1/games")
    game = response.json()
    assert (response.status_code, response.headers["Location"]) == (201, f"/v1/games/{game['id']}")
    assert [(seat["name"], seat["level"]) for seat in game["seats"][1:]] == [
        (name, "medium") for name in ("Iris", "Theo", "Nora")
    ]
    assert [token is not None for token in game["tokens"]] == [True, False, False, False]
    assert (game["turn"], len(game["you"]["cards"]), len(game["rules"]["hand_sizes"])) == (0, 10, 19)


@pytest.mark.parametrize("level", ["random", "easy", "medium", "hard"])
def test_a_plain_loop_of_moves_plays_a_whole_game(api, level):
    game = api.new_game(level=level).play()
    assert (game["status"], game["turn"], game["version"]) == ("finished", None, 81)
    assert game["winners"] == [
        seat for seat, score in enumerate(game["scores"]) if score == max(game["scores"])
    ]
    assert (game["hand"]["number"], game["hand"]["trick"], game["you"]["cards"]) == (5, None, [])


def test_a_caller_with_a_token_takes_the_first_player_seat(api):
    table = api.new_game(api.new_player("North"), seats=[BOT, PLAYER, {"name": "South"}, {"level": "hard"}])
    game = table.created
    assert [seat["name"] for seat in game["seats"]] == ["Iris", "North", "South", "Theo"]
    assert [seat["level"] for seat in game["seats"]] == ["easy", None, None, "hard"]
    assert [token is not None for token in game["tokens"]] == [False, False, True, False]
    assert game["you"]["seat"] == 1


@pytest.mark.parametrize("vector", VECTORS["deals"], ids=lambda vector: vector["seed"])
def test_a_seed_gives_the_fixed_deal(api, vector):
    sizes = [1] * (vector["number"] - 1) + [vector["size"]]
    rules = {"players": vector["players"], "pack_size": vector["pack_size"], "hand_sizes": sizes}
    table = api.new_game(rules=rules, seed=vector["seed"], seats=[BOT] * vector["players"])
    deal = api.get(f"{table.path}/record")["deals"][-1]
    assert (deal["dealer"], deal["turn_up"]) == (vector["dealer"], vector["turn_up"])
    assert deal["cards"] == vector["cards_in_dealt_order"]


def test_a_drawn_seed_is_promised_at_the_start_and_shown_at_the_end(api):
    table = api.new_game()
    assert table.created["seed"] is None
    assert sha256(table.play()["seed"].encode()).hexdigest() == table.created["seed_hash"]


def test_a_chosen_seed_is_shown_to_everyone_from_the_start(api):
    assert api.new_game(seed=" Käse 42 ").view()["seed"] == " Käse 42 "


def test_the_dealers_barred_bid_is_flagged_and_left_out(api):
    table = api.new_game(seats=[PLAYER] * 4, first_dealer=0)
    for seat in (1, 2, 3):
        table.move(seat, bid=1)
    assert table.send(0, "GET", "legal-bids").json() == {
        "version": 4,
        "turn": 0,
        "legal_bids": [0, 1, 3, 4, 5],
        "barred_bid": 2,
    }
    assert table.send(1, "GET", "legal-bids").json() == {
        "version": 4,
        "turn": 0,
        "legal_bids": [],
        "barred_bid": None,
    }


def test_legal_cards_are_for_the_seat_on_turn(api):
    table = api.new_game(seats=[PLAYER] * 4, first_dealer=0)
    game = table.play(until=lambda game: game["status"] == "playing")
    assert table.send(1, "GET", "legal-cards").json()["legal_cards"] == game["you"]["cards"]
    assert table.send(2, "GET", "legal-cards").json()["legal_cards"] == []


def test_who_is_asking_decides_the_view(api):
    table, stranger = api.new_game(), api.new_player()
    assert table.view()["you"] is None
    assert api.get(table.path, stranger) == table.view()
    assert refusal(api.send("GET", table.path, token="ohh_unknown")) == (401, "invalid_token")
    assert refusal(api.send("GET", f"{table.path}/legal-bids")) == (401, "token_required")
    assert refusal(api.send("GET", f"{table.path}/legal-cards", token=stranger)) == (403, "not_seated")


def test_an_etag_covers_the_viewer_and_the_version(api):
    table = api.new_game(seats=[PLAYER] * 4, first_dealer=3)
    first = api.send("GET", table.path, token=table.tokens[0])
    assert first.headers["Cache-Control"] == "private, no-store"

    def status(seat):
        unless = {"If-None-Match": first.headers["ETag"]}
        return api.send("GET", table.path, token=table.tokens[seat], headers=unless).status_code

    assert (status(0), status(1)) == (304, 200)
    table.move(0, bid=0)
    assert status(0) == 200


def test_the_scorepad_adds_up_and_has_the_hand_in_progress(api):
    table = api.new_game()
    game = table.play(until=lambda game: game["hand"]["number"] == 3)
    *finished, current = api.get(f"{table.path}/scorepad")["hands"]
    totals = [0] * 4
    for row in finished:
        made = [
            10 + bid if bid == won else 0 for bid, won in zip(row["bids"], row["tricks_won"], strict=True)
        ]
        totals = [total + points for total, points in zip(totals, made, strict=True)]
        assert (row["points"], row["scores"]) == (made, totals)
    assert (current["number"], current["points"], current["bids"]) == (3, None, game["hand"]["bids"])
    assert current["scores"] == game["scores"] == totals


@pytest.mark.slow
def test_a_record_replays_to_the_same_game(api):
    table = api.new_game()
    assert refusal(table.send(0, "GET", "record")) == (409, "game_not_over")
    table.play()
    record = api.get(f"{table.path}/record")
    again = api.new_game(
        seats=[PLAYER] * 4, **{name: record[name] for name in ("rules", "seed", "first_dealer")}
    )
    for move in record["moves"]:
        assert again.view()["hand"]["number"] == move["hand"]
        game = again.move(move["seat"], bid=move["bid"], card=move["card"]).json()
    assert (game["status"], game["scores"]) == ("finished", record["scores"])


def test_a_game_goes_on_from_the_same_card_in_another_process(api):
    table = api.new_game()
    before = table.play(until=lambda game: len(game["hand"]["tricks"]) == 2)
    with in_process(api.ctx.settings.database_url) as table.api:
        assert table.view(0) == before | {"events": []}
        assert table.move(0, **first_legal_move(before)).is_success


def test_bots_alone_play_by_themselves(api):
    table = api.new_game(seats=[BOT] * 4)
    api.work()
    assert (table.created["you"], table.view()["status"]) == (None, "finished")


def test_the_menus_offer_only_what_can_be_played(api):
    presets, levels = api.get("/v1/rules")["items"], api.get("/v1/levels")["items"]
    assert [level["id"] for level in levels] == ["easy", "medium", "hard", "expert", "random"]
    for preset in presets:
        for name in (preset["id"], preset["title"], *preset["aliases"]):
            assert api.new_game(rules={"preset": name}).created["rules"] == preset["rules"]
        for players in (preset["min_players"], preset["max_players"]):
            seats = api.new_game(rules={"preset": preset["id"], "players": players}).created["seats"]
            assert len({seat["name"] for seat in seats}) == players


def test_a_menu_has_pages_like_any_list(api):
    first = api.get("/v1/levels", limit=3)
    rest = api.get("/v1/levels", limit=3, cursor=first["next"])
    assert (first["items"] + rest["items"], rest["next"]) == (api.get("/v1/levels")["items"], None)


def test_a_waiting_game_has_no_hand(api):
    game = api.new_game(rules=QUICK, seats=[PLAYER, OPEN, BOT, BOT]).created
    assert (game["status"], game["turn"], game["hand"], game["you"]["cards"]) == ("waiting", None, None, [])


def test_the_previous_hand_stays_as_it_was_at_its_end(api):
    table, seen = api.new_game(rules={"hand_sizes": [2, 3, 1]}), {}

    def look(game):
        seen[game["hand"]["number"]] = game["previous_hand"]
        return first_legal_move(game)

    last = table.play(choose=look)
    rows, tricks = api.get(f"{table.path}/scorepad")["hands"], [e for e in table.events() if "winner" in e]
    previous = [seen[2], seen[3], last["previous_hand"]]
    assert seen[1] is None
    assert last["previous_hand"] == last["hand"] | {"points": rows[2]["points"]}
    for name in ("number", "size", "dealer", "trump", "bids", "tricks_won", "points"):
        assert [hand[name] for hand in previous] == [row[name] for row in rows]
    assert [trick["cards"] for hand in previous for trick in hand["tricks"]] == [
        each["cards"] for each in tricks
    ]
