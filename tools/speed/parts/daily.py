"""A Daily's results with 1,000 entrants and with 100,000, and the first request for a day."""

from datetime import date, timedelta
from itertools import count

from tests.support.api import Api
from tools.speed.connection import call, send_all
from tools.speed.figures import Figure, cpu
from tools.speed.fill import copy_rows, id_from
from tools.speed.stack import ohhell, side_by_side

CONNECTIONS, READS = 4, 50
NEW_DAYS = 3


def measure(quick):
    few, many = (100, 2000) if quick else (1000, 100_000)
    rounds = 2 if quick else 8
    with ohhell() as small, ohhell() as large:
        costs = side_by_side(rounds, _results(small, few), _results(large, many))
        [first] = side_by_side(rounds, _new_days(small))
    yield Figure(f"A day's results, {many:,} entrants over {few:,}", costs[1].cpu / costs[0].cpu, "times")
    yield cpu(f"Those results among {many:,}", costs[1])
    yield cpu("The first request for a day, which plays par", first)


def _results(stack, entrants):
    """A workload, on a day filled with entrants whose scores and bids are drawn at random."""
    with Api(stack.server.url) as api:
        day = api.new_daily().play()["daily"]["date"]
    player = id_from("'player' || n")
    copy_rows(stack, "players", "true", entrants - 1, id=player, token_hash="sha256(('copy' || n)::bytea)")
    # Naming `n` makes Postgres draw again for each copy.
    up_to_size = (
        "ARRAY(SELECT (random() * (abs(hand - 10) + 1))::int + 0 * n FROM generate_series(1, 19) AS hand)"
    )
    score = "(60 * (random() + random() + random() + random()))::int"
    changed = {"player_id": player, "score": score, "bids": up_to_size, "tricks": up_to_size}
    copy_rows(stack, "daily_results", "true", entrants - 1, **changed)
    stack.sql("VACUUM ANALYZE")

    request = "GET", f"/v1/daily/{day}/results?score=120", None, None
    answer = call(stack.port, *request)
    if not answer["players"] == answer["hands"][0]["players"] == entrants:
        raise RuntimeError("The copied results are not counted.")
    return stack, lambda: send_all(stack.port, [[request] * READS] * CONNECTIONS)


def _new_days(stack):
    days = (date(2026, 1, 1) + timedelta(days=number) for number in count())

    def batch():
        return [("GET", f"/v1/daily/{next(days)}/results", None, None) for _ in range(NEW_DAYS)]

    call(stack.port, *batch()[0])  # loads the network
    return stack, lambda: send_all(stack.port, [batch()])
