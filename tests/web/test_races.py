"""Racing requests, through real gunicorn with two workers."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Barrier

from tests.support.api import BOT, OPEN, PLAYER, refusal


def race(calls):
    start = Barrier(len(calls))

    def run(call):
        start.wait()
        return call()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))


def test_twenty_copies_of_a_move_make_it_once(live):
    table = live.new_game(first_dealer=3)
    answers = race([partial(table.move, 0, bid=1, version=1)] * 20)
    assert [answer.json() for answer in answers] == [table.view(0, since=1)] * 20
    assert [event["seat"] for event in table.events() if event.get("by") == "player"] == [0]


def test_of_different_moves_exactly_one_is_made(live):
    table = live.new_game(rules={"hand_sizes": [13]}, first_dealer=3)
    answers = race([partial(table.move, 0, bid=bid, version=1) for bid in range(14)])
    assert Counter(map(refusal, answers)) == {(200, None): 1, (409, "stale_version"): 13}
    assert answers[table.view()["hand"]["bids"][0]].is_success


def test_racing_starts_of_a_players_daily_give_one_game(live):
    token = live.new_player()
    answers = race([partial(live.send, "POST", "/v1/daily/2026-01-01/games", token=token)] * 10)
    assert Counter(answer.status_code for answer in answers) == {201: 1, 200: 9}
    assert {answer.json()["id"] for answer in answers} == {
        game["id"] for game in live.get("/v1/players/me/games", token)["items"]
    }


def test_one_of_those_racing_for_the_last_seat_gets_it(live):
    table = live.new_game(seats=[PLAYER, OPEN, BOT, BOT])
    answers = race(
        [partial(live.send, "POST", f"{table.path}/seats", token=live.new_player()) for _ in range(10)]
    )
    assert Counter(map(refusal, answers)) == {(200, None): 1, (409, "table_full"): 9}


def test_a_player_racing_themselves_gets_one_seat(live):
    table = live.new_game(seats=[PLAYER, OPEN, OPEN, OPEN])
    answers = race([partial(table.sit, live.new_player())] * 10)
    assert ({game["you"]["seat"] for game in answers}, table.view()["version"]) == ({1}, 2)


def test_racing_for_a_rematch_gives_one_game_with_everyone_in_it(live):
    table = live.new_game(seats=[PLAYER] * 4, rules={"hand_sizes": [1]})
    table.play()
    answers = race([partial(table.send, seat, "POST", "rematch") for seat in range(4)] * 2)
    assert Counter(answer.status_code for answer in answers) == {201: 1, 200: 7}
    assert live.get(f"/v1/games/{table.view()['rematch_id']}")["seats"] == table.view()["seats"]


def test_one_of_those_racing_for_a_matchs_last_place_gets_it(live):
    match = live.post("/v1/matches", {"entrants": [OPEN, PLAYER, PLAYER, PLAYER], "boards": 1})
    path = f"/v1/matches/{match['id']}/entrants"
    answers = race([partial(live.send, "POST", path, token=live.new_player()) for _ in range(10)])
    assert Counter(map(refusal, answers)) == {(200, None): 1, (409, "table_full"): 9}
