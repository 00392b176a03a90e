"""From 100,000 stored games to a million, and from 1,000 entrants in a Daily to 100,000."""

import random

from tools.speed import workloads
from tools.speed.connection import call, send_all
from tools.speed.figures import Figure, cpu
from tools.speed.fill import GAMES_PER_PLAYER, fill, token_of
from tools.speed.stack import ohhell, side_by_side

MY_GAMES = "/v1/players/me/games"
MY_RANK = "/v1/daily/{day}/leaderboard?around=me"
READS_PER_ROUND = 16  # on each connection


def measure(quick):
    games, entrants = ((2000, 20_000), (100, 2000)) if quick else ((100_000, 1_000_000), (1000, 100_000))
    with ohhell() as small, ohhell() as large:
        stacks = small, large
        for stack, its_games, its_entrants in zip(stacks, games, entrants, strict=True):
            fill(stack, its_games, its_entrants)
        [(stored,)] = large.sql("SELECT pg_total_relation_size('games') + pg_total_relation_size('seatings')")
        [(row,)] = large.sql("SELECT pg_column_size(games) FROM games LIMIT 1")

        times = 2 if quick else 8
        moves = side_by_side(times, *map(workloads.single_moves, stacks))
        lists = side_by_side(times, *map(_my_games, stacks, games))
        pages = side_by_side(times, *map(_my_rank, stacks, entrants))
    more_games = f"{games[1]:,} stored games over {games[0]:,}"
    yield Figure(f"A move, {more_games}", _growth(*moves), "times")
    yield Figure(f'"My games", {more_games}', _growth(*lists), "times")
    more_entrants = f"{entrants[1]:,} entrants over {entrants[0]:,}"
    yield Figure(f"A leaderboard page with my rank, {more_entrants}", _growth(*pages), "times")
    yield cpu(f"That page among {entrants[1]:,}", pages[1])
    yield Figure("A finished game's row", row, "bytes")
    yield Figure("A finished game on disk, with one seating and all indexes", stored / games[1], "bytes")


def _growth(small, large):
    return large.cpu / small.cpu


def _my_games(stack, games):
    if len(call(stack.port, "GET", MY_GAMES, None, token_of(1))["items"]) != GAMES_PER_PLAYER:
        raise RuntimeError("The copied games are not their players'.")
    return _reads(stack, MY_GAMES, games // GAMES_PER_PLAYER)


def _my_rank(stack, entrants):
    [(day,)] = stack.sql("SELECT day FROM daily_results LIMIT 1")
    path = MY_RANK.format(day=day)
    page = call(stack.port, "GET", path, None, token_of(1))
    if page["total"] < entrants or not page["me"]:
        raise RuntimeError("The copied results are not on the leaderboard.")
    return _reads(stack, path, entrants)


def _reads(stack, path, players):
    """A workload: each read is by a player drawn from them all."""
    rng = random.Random(0)

    def batch():
        return [("GET", path, None, token_of(rng.randint(1, players))) for _ in range(READS_PER_ROUND)]

    return stack, lambda: send_all(stack.port, [batch() for _ in range(workloads.TABLES)])
