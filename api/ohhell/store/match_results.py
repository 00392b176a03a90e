"""How each entrant did in each finished game of a match."""

from collections.abc import Sequence
from typing import NamedTuple

import orjson

from ohhell.store.database import Sql


class MatchResult(NamedTuple):
    match_id: str
    board: int
    rotation: int
    place: int
    score: int
    exact_bids: int
    timeouts: int
    winners: int  # how many shared the win with it, itself included; 0 if it lost


class Tally(NamedTuple):
    """An entrant's sums over boards. Its lead on a board is its score less each other entrant's, added up."""

    boards: int
    score: int
    exact_bids: int
    wins: float
    lead: int
    lead_squared: int


_INSERT = "INSERT INTO match_results SELECT * FROM json_populate_recordset(NULL::match_results, %s)"

# Sums are exact, so the order in which boards finish cannot matter.
_TALLY = """
    WITH complete AS (
        SELECT place, sum(result.score) AS score, sum(result.exact_bids) AS exact_bids,
               sum(coalesce(420 / nullif(winners, 0), 0)) AS win_shares,
               count(*) OVER board * sum(result.score) - sum(sum(result.score)) OVER board AS lead
        FROM match_results AS result WHERE match_id = %(match)s AND board = ANY(%(boards)s::int[])
        GROUP BY result.board, place
        HAVING count(*) = (SELECT games_total / boards FROM matches WHERE id = %(match)s)
        WINDOW board AS (PARTITION BY result.board)
    ), added AS (
        SELECT place, count(*) AS boards, sum(score) AS score, sum(exact_bids) AS exact_bids,
               sum(win_shares) AS win_shares, sum(lead) AS lead, sum(lead * lead) AS lead_squared
        FROM complete GROUP BY place
    )
    UPDATE entrants AS so_far
    SET boards_done = boards_done + added.boards, score = so_far.score + added.score,
        exact_bids = so_far.exact_bids + added.exact_bids, win_shares = so_far.win_shares + added.win_shares,
        lead = so_far.lead + added.lead, lead_squared = so_far.lead_squared + added.lead_squared
    FROM added WHERE match_id = %(match)s AND so_far.place = added.place
"""


def insert(sql: Sql, match_id: str, results: Sequence[MatchResult]) -> None:
    """With the match locked, so that each board is tallied once, by whoever finishes its last game."""
    sql.run(_INSERT, (orjson.dumps([result._asdict() for result in results]).decode(),))
    sql.run(_TALLY, {"match": match_id, "boards": list({result.board for result in results})})


def tallies(sql: Sql, match_id: str) -> list[Tally]:
    """By place, over the boards whose every game is finished."""
    statement = """
        SELECT boards_done, score, exact_bids, win_shares::float / 420, lead, lead_squared
        FROM entrants WHERE match_id = %s ORDER BY place
    """
    return [
        Tally._make((*sums, int(lead_squared))) for *sums, lead_squared in sql.run(statement, (match_id,))
    ]


def after(sql: Sql, match_id: str, last: tuple[int, int, int], limit: int) -> list[MatchResult]:
    """In the order of (board, rotation, place)."""
    statement = f"""
        SELECT {", ".join(MatchResult._fields)} FROM match_results
        WHERE match_id = %s AND (board, rotation, place) > (%s, %s, %s)
        ORDER BY board, rotation, place LIMIT %s
    """
    return [MatchResult(*row) for row in sql.run(statement, (match_id, *last, limit))]
