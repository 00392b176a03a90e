"""The express lane answers a move exactly as the route does."""

from itertools import product

import pytest

from ohhell.web import express
from ohhell.web.bodies.games import NewMove, read_plain_move
from tests.support.api import first_legal_move, in_process

ORIGIN = {"Origin": "https://cards.example"}


def test_what_is_read_as_plain_is_read_the_same_by_the_schema():
    left_out = object()
    values = [left_out, None, True, -1, 0, 3, 1000, 2**31, 3.0, "3", "QS", "qs", "", ["QS"]]
    plain_ones = 0
    for *three, other in product(values, values, values, [left_out, None]):
        named = zip(("bid", "card", "version", "other"), (*three, other), strict=True)
        data = {name: value for name, value in named if value is not left_out}
        if plain := read_plain_move(data):
            read = NewMove().load(data)
            assert repr(plain) == repr((read["move"], read.get("version")))
            plain_ones += 1
    assert plain_ones == 3 * 3


@pytest.mark.parametrize("fault", [{}, {"version": 999}, {"bid": 99, "card": None}])
def test_both_ways_give_the_same_answer(api, monkeypatch, fault):
    table = api.new_game()
    move = first_legal_move(table.created) | {"version": table.created["version"]} | fault
    body = {name: value for name, value in move.items() if value is not None}

    def answer():
        response = table.send(0, "POST", "moves", body, headers=ORIGIN | {"X-Request-Id": "the-same"})
        return response.status_code, sorted(response.headers.items()), response.content

    assert read_plain_move(body)
    by_express = answer()
    monkeypatch.setattr(express, "read_plain_move", lambda data: None)
    assert answer() == by_express


def test_a_move_from_a_listed_origin_is_allowed(database_url):
    with in_process(database_url, cors_origins=tuple(ORIGIN.values())) as api:
        table = api.new_game()
        response = table.send(0, "POST", "moves", first_legal_move(table.created), headers=ORIGIN)
    assert (response.status_code, response.headers["Access-Control-Allow-Origin"]) == (200, ORIGIN["Origin"])
