"""Taking a seat in the lobby, with 10,000 public games waiting and with 100."""

from itertools import count

from tools.speed.connection import call, send_all
from tools.speed.figures import Figure, cpu
from tools.speed.fill import copy_rows, id_from, token_of
from tools.speed.stack import ohhell, side_by_side

CONNECTIONS = 4
SEATS_PER_ROUND = 6  # on each connection
DAY = 86400  # so that no clock runs out, and no bot sits down
# Tables of ten, so that a run fills only 56 of them, and the small lobby never runs out.
WAITING = {"rules": {"players": 10}, "turn_seconds": DAY, "fill_seconds": DAY}
# The second matches none of the waiting games, so one in four of those requests opens a game.
REQUESTS = {"at a waiting game": WAITING, "with other rules": WAITING | {"rules": {"preset": "quick"}}}


def measure(quick):
    sizes, rounds = ((100, 1000), 2) if quick else ((100, 10_000), 20)
    players = len(REQUESTS) * (rounds + 1) * CONNECTIONS * SEATS_PER_ROUND
    with ohhell() as small, ohhell() as large:
        small_tokens, large_tokens = (map(token_of, count(1)) for _ in sizes)
        for stack, size in zip((small, large), sizes, strict=True):
            _fill(stack, size, players)
        for name, body in REQUESTS.items():
            seatings = _seatings(small, body, small_tokens), _seatings(large, body, large_tokens)
            side_by_side(1, *seatings)  # to warm them up
            few, many = side_by_side(rounds, *seatings)
            yield cpu(f"A seat {name}, among {sizes[0]} games", few)
            yield Figure(f"A seat {name}, among {sizes[1]:,} over that", many.cpu / few.cpu, "times")


def _fill(stack, games, players):
    """With copies of one player, and of the public game at which that player waits."""
    call(stack.port, "POST", "/v1/lobby/seats", WAITING, call(stack.port, "POST", "/v1/players")["token"])
    token_hash, game = f"sha256(('{token_of('')}' || n)::bytea)", id_from("'game' || n")
    copy_rows(stack, "players", "true", players, id=id_from("'player' || n"), token_hash=token_hash)
    copy_rows(stack, "games", "true", games - 1, id=game)
    for table in ("seatings", "lobby"):
        copy_rows(stack, table, "true", games - 1, game_id=game)
    stack.sql("VACUUM ANALYZE")


def _seatings(stack, body, tokens):
    """A workload in which each request is a new player's."""

    def batch():
        return [("POST", "/v1/lobby/seats", body, next(tokens)) for _ in range(SEATS_PER_ROUND)]

    return stack, lambda: send_all(stack.port, [batch() for _ in range(CONNECTIONS)])
