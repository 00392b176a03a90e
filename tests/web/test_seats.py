import pytest

from ohhell.services.games import seats
from tests.support.api import BOT, OPEN, PLAYER, occupants, refusal


@pytest.fixture
def table(api):
    return api.new_game(seats=[PLAYER, OPEN, OPEN, BOT], first_dealer=3)


def test_the_game_is_dealt_when_its_last_seat_is_taken(api, table):
    assert table.sit(api.new_player("East"), seat=2)["status"] == "waiting"
    game = table.sit(api.new_player("North"))
    assert (game["status"], game["you"]["seat"], len(game["you"]["cards"])) == ("bidding", 1, 5)
    assert [(event["type"], event.get("name")) for event in game["events"]] == [
        ("seat_changed", "North"),
        ("hand_dealt", None),
    ]
    assert table.play()["status"] == "finished"


def test_someone_seated_who_asks_again_keeps_their_seat(api, table):
    friend = api.new_player()
    first = table.sit(friend)
    assert table.sit(friend, seat=2) == first | {"events": []}


def test_a_seat_that_cannot_be_had_says_why(api, table):
    def ask(**body):
        return refusal(api.send("POST", f"{table.path}/seats", body, api.new_player()))

    assert refusal(api.send("POST", f"{table.path}/seats")) == (401, "token_required")
    assert (ask(seat=3), ask(seat=4)) == ((409, "seat_taken"), (422, "invalid_request"))
    assert (ask(), ask(), ask()) == ((200, None), (200, None), (409, "table_full"))


def test_any_seated_player_fills_open_seats_with_bots(api, table):
    def fill(seat, level, token):
        return api.send("PATCH", f"{table.path}/seats/{seat}", {"level": level}, token)

    assert refusal(fill(1, "hard", api.new_player())) == (403, "not_seated")
    assert fill(1, "hard", table.tokens[0]).json()["seats"][1]["level"] == "hard"
    assert fill(1, "hard", table.tokens[0]).json()["events"] == []
    assert refusal(fill(1, "easy", table.tokens[0])) == (409, "seat_taken")
    assert refusal(fill(4, "easy", table.tokens[0])) == (404, "not_found")
    game = fill(2, "easy", table.tokens[0]).json()
    assert (game["status"], len({seat["name"] for seat in game["seats"]})) == ("bidding", 4)


def test_open_seats_are_filled_by_iris_theo_and_nora(api):
    table = api.new_game(seats=[PLAYER, OPEN, OPEN, OPEN])
    for seat in (1, 2, 3):
        game = api.patch(f"{table.path}/seats/{seat}", {"level": "easy"}, table.tokens[0])
    assert [seat["name"] for seat in game["seats"][1:]] == ["Iris", "Theo", "Nora"]


def test_leaving_before_the_deal_reopens_the_seat(api, table):
    friend = api.new_player()
    table.sit(friend)
    assert refusal(table.send(1, "DELETE", "seats/0")) == (403, "forbidden")
    game = table.send(1, "DELETE", "seats/1").json()
    assert (game["seats"][1]["kind"], game["you"]) == ("open", None)
    assert api.get("/v1/players/me/games", friend)["items"] == []
    assert table.sit(friend, seat=2)["you"]["seat"] == 2


def test_a_game_that_everyone_leaves_before_the_deal_is_abandoned(api, table):
    assert table.send(0, "DELETE", "seats/0").json()["status"] == "abandoned"
    assert refusal(api.send("POST", f"{table.path}/seats", token=api.new_player())) == (409, "game_over")


def test_leaving_later_puts_the_seat_on_autoplay_until_it_is_taken_back(api):
    table = api.new_game(seats=[PLAYER, PLAYER, BOT, BOT], first_dealer=3)
    game = table.send(0, "DELETE", "seats/0").json()
    assert [(event["type"], event.get("by")) for event in game["events"]] == [
        ("seat_changed", None),
        ("bid_made", "autoplay"),
    ]
    assert table.send(0, "PATCH", "seats/0", {"autoplay": False}).json()["seats"][0]["autoplay"] is False
    assert table.move(1, bid=0).json()["turn"] == 0


def test_nobody_puts_anothers_seat_on_autoplay(api):
    table = api.new_game(seats=[PLAYER] * 4)
    assert refusal(table.send(0, "PATCH", "seats/1", {"autoplay": True})) == (403, "forbidden")


def test_seats_cannot_change_without_end_but_one_can_always_be_taken_back(api, monkeypatch):
    monkeypatch.setattr(seats, "MAX_SEAT_CHANGES", 3)
    table = api.new_game(seats=[PLAYER] * 4, first_dealer=0)
    answers = [table.send(0, "PATCH", "seats/0", {"autoplay": on}).status_code for on in [True, False] * 3]
    assert answers == [200, 200, 200, 200, 403, 200]


def test_everyone_who_asks_for_a_rematch_gets_the_same_game_and_their_old_seat(api):
    table = api.new_game(
        seats=[PLAYER, {"level": "hard", "name": "Ace"}, PLAYER, BOT], seed="river", turn_seconds=60
    )
    assert refusal(table.send(0, "POST", "rematch")) == (409, "game_not_over")
    old = table.play()
    made, joined = table.send(2, "POST", "rematch"), table.send(0, "POST", "rematch")
    assert (made.status_code, made.json()["status"], joined.status_code) == (201, "waiting", 200)
    new = joined.json()
    assert made.json()["id"] == new["id"] == table.view()["rematch_id"]
    assert (occupants(new), new["rules"], new["turn_seconds"]) == (occupants(old), old["rules"], 60)
    assert (new["status"], new["seed"], table.view()["version"]) == ("bidding", None, old["version"] + 1)
    assert new["seed_hash"] != old["seed_hash"]
    assert api.get("/v1/players/me", table.tokens[0])["games"] == 1


def test_an_abandoned_rematch_can_be_asked_for_again(api):
    table = api.new_game(seats=[PLAYER, PLAYER, BOT, BOT], rules={"hand_sizes": [1]})
    table.play()
    api.delete(table.send(0, "POST", "rematch").headers["Location"] + "/seats/0", table.tokens[0])
    again = table.send(1, "POST", "rematch")
    assert (again.status_code, again.json()["id"]) == (201, table.view()["rematch_id"])
