"""A full arena on the default clock, whose 300 entrants all answer at once."""

import time

from tools.speed.connection import call
from tools.speed.entrants import ArenaEntrants
from tools.speed.figures import Figure
from tools.speed.stack import ohhell


def measure(quick):
    count, moves = (30, 1000) if quick else (300, 50_000)
    with ohhell() as stack:
        entrants = ArenaEntrants(stack.port, count)
        stack.sql("UPDATE entrants SET hands = 10000")  # as if it had run a while, so each gets all its games
        began = time.perf_counter()
        made = entrants.play(moves)
        seconds = time.perf_counter() - began
        standings = call(stack.port, "GET", f"/v1/arenas/{entrants.id}")["standings"]
    yield Figure("Moves a second", made / seconds)
    yield Figure("The longest call", entrants.longest_call, "s")
    yield Figure("Calls sent again after a 503", entrants.retries)
    yield Figure("Entrants charged a timeout", sum(row["timeouts"] > 0 for row in standings))
