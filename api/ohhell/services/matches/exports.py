"""A match that is over, read out a page at a time so that no connection is held while a client reads."""

from collections.abc import Iterator

from ohhell.services.context import AppContext
from ohhell.services.errors import Refused
from ohhell.services.games.table import Table
from ohhell.services.matches.boards import table_of
from ohhell.services.matches.lifecycle import find
from ohhell.store import match_games, match_results
from ohhell.store.match_results import MatchResult
from ohhell.store.matches import Match


def ended_match(ctx: AppContext, match_id: str) -> Match:
    match = find(ctx.db, match_id)
    if match.ended_at is None:
        raise Refused(
            "game_not_over", f"A match's games are withheld until it is over; it is {match.status}."
        )
    return match


def finished_tables(ctx: AppContext, match: Match) -> Iterator[Table]:
    last = (0, 0)
    while rows := match_games.finished_after(ctx.db, match.id, last, limit=100):
        yield from (table_of(match, row) for row in rows)
        last = (rows[-1].board or 0, rows[-1].rotation or 0)


def result_pages(ctx: AppContext, match: Match) -> Iterator[list[MatchResult]]:
    last = (0, 0, 0)
    while results := match_results.after(ctx.db, match.id, last, limit=500):
        yield results
        last = (results[-1].board, results[-1].rotation, results[-1].place)
