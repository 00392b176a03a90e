"""How each entrant did in each finished game of a match."""

from collections.abc import Sequence
from typing import NamedTuple

import orjson

from ohhell.store.database import Sql


class Result(NamedTuple):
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


def insert(sql: Sql, results: Sequence[Result]) -> None:
    records = orjson.dumps([result._asdict() for result in results]).decode()
    sql.run(
        "INSERT INTO match_results SELECT * FROM json_populate_recordset(NULL::match_results, %s)", (records,)
    )


def tallies(sql: Sql, match_id: str, entrants: int, games_a_board: int) -> dict[int, Tally]:
    """By place, over the boards whose every game is finished. Sums are exact, so order cannot matter."""
    statement = """
        WITH by_board AS (
            SELECT place, sum(score) AS score, sum(exact_bids) AS exact_bids,
                   sum(coalesce(420 / nullif(winners, 0), 0)) AS wins,  -- 420 divides by up to seven
                   %(entrants)s * sum(score) - sum(sum(score)) OVER (PARTITION BY board) AS lead
            FROM match_results WHERE match_id = %(match)s
            GROUP BY board, place HAVING count(*) = %(games)s
        )
        SELECT place, count(*), sum(score), sum(exact_bids), sum(wins), sum(lead), sum(lead * lead)
        FROM by_board GROUP BY place
    """
    rows = sql.run(statement, {"match": match_id, "entrants": entrants, "games": games_a_board})
    return {
        place: Tally(boards, int(score), int(exact_bids), int(wins) / 420, int(lead), int(lead_squared))
        for place, boards, score, exact_bids, wins, lead, lead_squared in rows
    }


def after(sql: Sql, match_id: str, last: tuple[int, int, int], limit: int) -> list[Result]:
    """In the order of (board, rotation, place)."""
    statement = f"""
        SELECT {", ".join(Result._fields)} FROM match_results
        WHERE match_id = %s AND (board, rotation, place) > (%s, %s, %s)
        ORDER BY board, rotation, place LIMIT %s
    """
    return [Result(*row) for row in sql.run(statement, (match_id, *last, limit))]
