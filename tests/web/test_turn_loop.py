from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

import psycopg
import pytest

from ohhell.services.competitions import jobs
from ohhell.services.games import uptime
from ohhell.services.limits.lanes import Lane
from ohhell.services.worker import Worker
from tests.support import wait_until
from tests.support.api import BOT, PLAYER, refusal
from tests.support.matches import Match, answers_to


def test_a_refused_move_spoils_no_other(api):
    match = Match(api, boards=2)
    moves = answers_to(match.turns())
    elsewhere = api.new_game(match.tokens[0]).id
    faults = [
        {"bid": 9},
        {"bid": True},
        {"version": 99},
        {"game": elsewhere},
        {"game": "\0"},
        {"version": None},
    ]
    batch = [move | fault for move, fault in zip(moves, faults, strict=False)]
    results = match.turns(moves=[*batch, None, *moves[6:]])["results"]
    assert [result["code"] for result in results] == [
        *("bid_out_of_range", "invalid_request", "stale_version", "not_found", "invalid_request"),
        *("invalid_request", "invalid_request", None, None),
    ]
    assert [(result["game"], result["ok"]) for result in results[-2:]] == [
        (move["game"], True) for move in moves[6:]
    ]
    assert results[1]["game"] == moves[1]["game"]


def test_a_batch_sent_again_changes_nothing(api):
    match = Match(api, boards=2)
    moves = answers_to(match.turns())
    assert match.turns(moves=moves * 2)["turns"] == match.turns(moves=moves)["turns"]
    assert all(result["ok"] for result in match.turns(moves=moves)["results"])


def test_an_entrant_that_crashed_is_given_the_same_turns(api):
    match = Match(api, boards=2)
    assert match.turns(limit=3)["turns"] == match.turns(limit=3)["turns"] != []


def test_only_an_entrant_has_turns(api):
    match = Match(api)
    response = api.send("POST", f"{match.path}/turns", token=match.created["creator_token"])
    assert refusal(response) == (403, "not_seated")


def test_a_matchs_game_takes_single_moves_but_no_change_of_seats(api):
    match = Match(api, boards=1, duplicate=False)
    while turns := match.turns()["turns"]:
        (move,) = answers_to({"turns": turns})
        path = f"/v1/games/{move.pop('game')}"
        assert refusal(api.send("DELETE", f"{path}/seats/0", token=match.tokens[0])) == (403, "forbidden")
        api.post(f"{path}/moves", move, match.tokens[0])
    assert match.view()["status"] == "finished"


def test_an_expert_entrant_moves_from_the_worker(api):
    match = Match(api, entrants=[PLAYER, {"level": "expert"}, BOT, BOT], boards=2, rules={"hand_sizes": [1]})
    assert match.run()["games_done"] == 8


def idle_match_against_an_expert(api):
    """Gives the match, after an hour in which its entrant was on turn, and the move that it then makes."""
    api.set_time(datetime(2026, 3, 4, tzinfo=UTC))
    entrants = [PLAYER, *[{"level": "expert"}] * 3]
    match = Match(api, entrants=entrants, boards=1, duplicate=False, rules={"hand_sizes": [1, 1]})
    match.turns()
    api.work()
    (move,) = answers_to(match.turns())
    api.pass_time(hours=1)
    return match, move


def test_a_single_move_in_a_match_wakes_the_worker(api):
    match, move = idle_match_against_an_expert(api)
    api.work()
    path = f"/v1/games/{move.pop('game')}"
    assert api.post(f"{path}/moves", move, match.tokens[0])["turn"] == 1
    api.work()
    assert api.get(path)["turn"] == 0


def test_a_wake_up_is_kept_when_it_comes_while_the_worker_holds_the_match(api, monkeypatch):
    match, move = idle_match_against_an_expert(api)

    def find_nothing_to_do_as_the_move_arrives(*_):
        match.turns(moves=[move])
        return False

    with monkeypatch.context() as patch:
        patch.setattr(jobs, "_play", find_nothing_to_do_as_the_move_arrives)
        assert Worker(api.ctx).step(Lane.BACKGROUND)
    api.work()
    assert api.get(f"/v1/games/{move['game']}")["turn"] == 0


def test_the_clock_starts_when_a_turn_is_handed_out_and_random_moves_when_it_ends(api):
    api.set_time(datetime(2026, 3, 4, tzinfo=UTC))
    match = Match(api, boards=2, turn_seconds=5)
    api.work()
    api.pass_time(seconds=10)
    turns = match.turns(limit=3)
    assert {game["deadline"] for game in turns["turns"]} == {"2026-03-04T00:00:15.000Z"}
    api.pass_time(seconds=4)
    assert match.turns(limit=3) == turns
    api.pass_time(seconds=1)
    api.work()
    assert [row["timeouts"] for row in match.view()["standings"]] == [3, 0, 0, 0]
    assert {result["code"] for result in match.turns(moves=answers_to(turns))["results"]} == {"stale_version"}


def test_an_entrant_that_stops_asking_for_turns_forfeits_in_the_end(api):
    match = Match(api, boards=2, turn_seconds=5)
    for _ in range(7):
        assert match.view()["status"] == "running"
        match.turns(limit=0)
        api.pass_time(seconds=9)
        api.work()
    assert (match.view()["status"], match.view()["standings"][0]["timeouts"]) == ("finished", 8 * 5)


def test_an_outage_costs_no_entrant_a_turn(api):
    api.set_time(datetime(2026, 3, 4, tzinfo=UTC))
    match = Match(api, boards=2, turn_seconds=5)
    match.turns(limit=3)
    uptime.beat(api.ctx)
    api.pass_time(minutes=30)
    api.work()  # the worker is back before the API is
    for _ in range(8):
        uptime.beat(api.ctx)
        api.work()
        api.pass_time(seconds=0.5)
    assert {game["deadline"] for game in match.turns(limit=3)["turns"]} == {"2026-03-04T00:30:05.000Z"}
    assert match.run()["standings"][0]["timeouts"] == 0


def test_a_forgotten_entrant_forfeits(api):
    match = Match(api, boards=1)
    api.delete("/v1/players/me", match.tokens[0])
    api.work()
    assert (match.view()["status"], match.view()["standings"][0]["name"]) == ("finished", "Former player")


def test_matches_of_bots_take_turns_on_a_worker(api):
    long, short = (
        Match(api, entrants=[BOT] * 4, boards=boards, rules={"hand_sizes": [1]}) for boards in (10_000, 1)
    )
    for _ in range(2):
        Worker(api.ctx).step(Lane.BACKGROUND)
    assert (long.view()["status"], short.view()["status"]) == ("running", "finished")
    assert long.view()["games_done"] > 0


def test_a_finished_game_is_told_of_until_the_entrant_next_moves(api):
    match = Match(api, boards=1, rules={"hand_sizes": [1]})
    bid = answers_to(match.turns(limit=1))
    last_card = answers_to(match.turns(moves=bid, limit=1))
    answer = match.turns(moves=last_card, limit=1)
    game = api.get(f"/v1/games/{bid[0]['game']}")
    told = {"game": game["id"], "seat": 0, "scores": game["scores"], "previous_hand": game["previous_hand"]}
    assert answer["finished"] == [told]
    for as_if_the_answer_was_lost in (last_card, []):
        assert match.turns(moves=as_if_the_answer_was_lost, limit=1)["finished"] == [told]
    assert match.turns(moves=answers_to(answer), limit=1)["finished"] == []


@pytest.mark.slow
def test_every_entrant_hears_of_every_game_whoever_ends_it(api):
    match = Match(api, entrants=[PLAYER, PLAYER, BOT, PLAYER], boards=3)
    heard, answers = {token: set() for token in match.tokens}, dict.fromkeys(match.tokens)
    while playing := [token for token, answer in answers.items() if not (answer and answer["done"])]:
        for token in playing:
            answers[token] = match.turns(token, moves=answers[token] and answers_to(answers[token]), limit=2)
            heard[token] |= {each["game"] for each in answers[token]["finished"]}
    games = {game["id"] for game in api.get(f"{match.path}/results")["items"]}
    assert (len(games), list(heard.values())) == (12, [games] * 3)


def test_entrants_that_wait_for_their_matchs_lock_leave_the_pool_to_others(api):
    match = Match(api, boards=4)
    moves, url = answers_to(match.turns()), api.ctx.settings.database_url
    assert len(moves) > api.ctx.settings.pool_size
    with ThreadPoolExecutor(len(moves)) as threads, psycopg.connect(url) as holder:
        holder.execute("SELECT FROM matches FOR UPDATE")
        answers = [threads.submit(match.turns, moves=[move], limit=0) for move in moves]
        waiting = "SELECT count(*) FROM pg_stat_activity WHERE wait_event_type = 'Lock'"
        wait_until(lambda: api.ctx.db.run(waiting) != [(0,)])
        assert api.new_game().play()["status"] == "finished"
        assert api.ctx.db.run(waiting) == [(1,)]
    assert all(answer.result()["results"][0]["ok"] for answer in answers)
