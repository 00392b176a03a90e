"""Public games, and the lobby."""

import pytest

from tests.support.api import BOT, OPEN, PLAYER, QUICK, Table, first_legal_move, refusal
from tests.support.apps import Backend

PAIR = {"players": 2, "hand_sizes": [1]}


def sit(api, token=None, **body):
    token = token or api.new_player()
    return Table(api, api.post("/v1/lobby/seats", {"rules": QUICK} | body, token), token)


def listed(api, token=None, **query):
    return [game["id"] for game in api.get("/v1/lobby", token, **query)["items"]]


def test_one_call_seats_a_player_and_bots_fill_the_rest_after_half_a_minute(api):
    first, second = sit(api), sit(api)
    game = second.created
    assert (game["id"], game["you"]["seat"], listed(api)) == (first.id, 1, [first.id])
    assert (game["public"], game["turn_seconds"], game["host"], game["seed"]) == (True, 30, None, None)
    api.pass_time(seconds=30)
    api.work()
    assert [seat["kind"] for seat in first.view()["seats"]] == ["player", "player", "bot", "bot"]
    assert listed(api) == api.ctx.db.run("SELECT * FROM lobby") == []
    assert api.new_game().created["public"] is False


def test_a_seat_is_at_the_oldest_game_with_those_rules_and_that_clock(api):
    api.new_game(seats=[PLAYER, OPEN, OPEN, OPEN], turn_seconds=30)
    others = [sit(api, turn_seconds=60), sit(api, rules=QUICK | {"hook": False})]
    older, newer = (api.new_game(public=True, seats=[PLAYER, OPEN, BOT, BOT]) for _ in range(2))
    page = api.get("/v1/lobby", limit=3)
    assert [game["id"] for game in page["items"]] == [table.id for table in (*others, older)]
    assert listed(api, cursor=page["next"]) == [newer.id]
    assert [sit(api).id, sit(api, rules=page["items"][2]["rules"]).id] == [older.id, newer.id]


def test_asking_again_gives_the_same_game_until_one_moves_or_leaves(api):
    tokens = [api.new_player(), api.new_player()]
    table = sit(api, tokens[0], rules=PAIR)
    for token in (tokens[0], tokens[1], tokens[1], tokens[0]):
        assert sit(api, token, rules=PAIR).id == table.id
    table.tokens, turn = tokens, table.view()["turn"]
    table.move(turn, **first_legal_move(table.view(turn)))
    following = sit(api, tokens[turn], rules=PAIR)
    assert following.id != table.id
    table.send(1 - turn, "DELETE", f"seats/{1 - turn}")
    assert sit(api, tokens[1 - turn], rules=PAIR).id == following.id


def test_nobody_waits_longer_than_they_asked_to(api):
    api.pass_time(seconds=0)
    table = api.new_game(public=True)
    assert table.created["fill_at"] is None
    fill_at = sit(api, fill_seconds=10).created["fill_at"]
    assert sit(api, fill_seconds=600).created["fill_at"] == fill_at
    api.pass_time(seconds=10)
    api.work()
    assert table.view()["status"] == "bidding"


def test_a_player_who_waits_at_a_public_game_already_gets_bots_in_time_too(api):
    api.pass_time(seconds=0)
    table = api.new_game(public=True)
    answers = [sit(api, table.tokens[0]).created for _ in range(2)]
    assert [(game["id"], game["version"]) for game in answers] == [(table.id, 2)] * 2
    api.pass_time(seconds=30)
    api.work()
    assert table.view()["status"] == "bidding"


def test_each_apps_players_are_kept_apart(api):
    chat, store = Backend(api), Backend(api, "Store")
    ids = [sit(caller).id for caller in (api, chat, store)]
    assert [listed(caller) for caller in (api, chat, store)] == [[each] for each in ids]
    on_a_phone = chat.new_player()  # with a token and no key
    assert [sit(api, on_a_phone).id] == listed(api, on_a_phone) == [ids[1]]


def test_nobody_has_power_over_a_stranger(api):
    table = api.new_game(public=True, seats=[PLAYER, OPEN, OPEN, BOT], turn_seconds=3600, first_dealer=3)
    table.sit(api.new_player())
    refused = [table.send(0, "DELETE", part) for part in ("", "seats/1", "seats/3")]
    table.sit(api.new_player())
    api.pass_time(minutes=59)
    refused += [table.send(0, "GET", "advice"), table.send(1, "PATCH", "seats/0", {"autoplay": True})]
    for seat in (1, 2):
        table.send(seat, "DELETE", f"seats/{seat}")
    refused.append(table.send(0, "DELETE", ""))
    assert [refusal(each) for each in refused] == [(403, "forbidden")] * 6


def test_a_game_leaves_the_lobby_with_its_last_player(api):
    for part in ("", "seats/0"):
        assert sit(api).send(0, "DELETE", part).json()["status"] == "abandoned"
        assert listed(api) == []


def played_by_strangers(api, **terms):
    table = sit(api, rules=PAIR, **terms)
    table.tokens[1] = sit(api, rules=PAIR, **terms).tokens[1]
    table.play()
    return table


@pytest.mark.parametrize(("turn_seconds", "wait"), [(5, 30), (3600, 3600)])
def test_a_stranger_who_never_comes_back_does_not_hold_up_the_rematch(api, turn_seconds, wait):
    table = played_by_strangers(api, turn_seconds=turn_seconds)
    api.pass_time(seconds=0)
    again = Table(api, table.send(0, "POST", "rematch", {"hold_seats": True}).json())
    for seconds, status in ((wait - 1, "waiting"), (1, "bidding")):
        api.pass_time(seconds=seconds)
        api.work()
        assert again.view()["status"] == status


def test_a_seat_that_is_held_for_a_deleted_player_is_back_in_the_lobby(api):
    table = played_by_strangers(api)
    again = table.send(0, "POST", "rematch", {"hold_seats": True}).json()
    api.delete("/v1/players/me", table.tokens[1])
    assert listed(api) == [again["id"]]


def test_the_lobby_shows_no_hidden_name(api):
    rude = api.post("/v1/players", {"name": "Rude"})
    sit(api, rude["token"])
    api.ctx.db.run("UPDATE players SET name_hidden = true")
    (game,) = api.get("/v1/lobby")["items"]
    assert (game["seats"][0]["name"], game["seats"][0]["player_id"]) == ("Anonymous", None)


def test_a_public_game_counts_and_its_rematch_is_public_with_room_only_once_a_seat_is_free(api):
    table = played_by_strangers(api)
    assert api.get("/v1/players/me", table.tokens[0])["games"] == 1
    assert table.send(0, "GET", "review").is_success
    again = table.send(0, "POST", "rematch", {"hold_seats": True}).json()
    assert (again["public"], listed(api)) == (True, [])
    api.delete(f"/v1/games/{again['id']}/seats/1", table.tokens[1])
    assert sit(api, rules=PAIR).id == again["id"]


@pytest.mark.parametrize(
    "body",
    [
        {"seed": "river"},
        {"deals": [{"cards": [["AS"], ["KS"]]}]},
        {"moves": [{"bid": 0}]},
        {"practice": True},
        {"seats": [PLAYER, PLAYER]},
        {"seats": [OPEN, BOT | {"name": "Rude"}]},
        {"auto_bots": False},
        {"absent_seconds": 1},
    ],
    ids=lambda body: next(iter(body)),
)
def test_what_would_be_unfair_to_a_stranger_is_refused_by_name(api, body):
    response = api.send("POST", "/v1/games", {"public": True, "rules": PAIR} | body)
    assert refusal(response) == (422, "invalid_request")
    assert [(each["field"], each["code"]) for each in response.json()["errors"]] == [(*body, "conflict")]
