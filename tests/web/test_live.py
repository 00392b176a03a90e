"""Live updates, through real servers."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from random import Random

import psycopg
import pytest

from tests.support import Server, wait_until
from tests.support.api import PLAYER, Api, first_legal_move
from tests.support.streams import STREAM, read_events


def is_watched(server, table):
    with psycopg.connect(server.database_url) as db:
        return db.execute("SELECT watched FROM games WHERE id = %s", (table.id,)).fetchone()[0]


def test_a_long_poll_is_answered_with_the_move_that_it_waited_for(server, live):
    table = live.new_game(seats=[PLAYER] * 4, first_dealer=3)
    with ThreadPoolExecutor() as pool:
        waiter = pool.submit(table.view, 1, since=1, wait=25)
        wait_until(lambda: is_watched(server, table), "the long-poll to begin")
        table.move(0, bid=2)
        game = waiter.result()
    assert ([event["bid"] for event in game["events"]], game["you"]["legal_bids"][0]) == ([2], 0)


def test_the_worker_keeps_the_clock_and_moves_for_experts(live):
    table = live.new_game(level="expert", rules={"hand_sizes": [1]}, turn_seconds=1)
    with live.http.stream("GET", f"{table.path}/events", headers=STREAM) as stream:
        events = list(read_events(stream.iter_lines()))
    assert sorted(event["by"] for event in events if "by" in event) == ["bot"] * 6 + ["clock"] * 2
    assert events[-1]["type"] == "game_over"


def play_restlessly(apis, table, seat):
    """Changes server, drops its stream and resends its moves at random. Gives the events that it saw."""
    rng, seen = Random(seat), []
    while not seen or seen[-1]["type"] != "game_over":
        resume = {"Last-Event-ID": seen[-1]["id"]} if seen else {}
        with rng.choice(apis).http.stream("GET", f"{table.path}/events", headers=STREAM | resume) as stream:
            for event in read_events(stream.iter_lines()):
                seen.append(event)
                game = rng.choice(apis).get(table.path, table.tokens[seat])
                if game["turn"] == seat:
                    move = first_legal_move(game) | {"version": game["version"]}
                    for _ in range(rng.randint(1, 3)):
                        rng.choice(apis).post(f"{table.path}/moves", move, table.tokens[seat])
                if rng.random() < 0.2:
                    break
    return seen


@pytest.mark.slow
def test_four_restless_clients_on_two_servers_see_every_event_once_and_in_order(server, live):
    with ExitStack() as stack:
        other = stack.enter_context(Server(server.database_url, ["--no-worker"]))
        apis, table = [live, stack.enter_context(Api(other.url))], live.new_game(seats=[PLAYER] * 4)
        pool = stack.enter_context(ThreadPoolExecutor(4))
        seen = list(pool.map(lambda seat: play_restlessly(apis, table, seat), range(4)))
    assert (table.view()["status"], table.view()["version"]) == ("finished", 81)
    assert seen == [table.events()] * 4
