"""A match's games as NDJSON or CSV, made as they are sent."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence

import orjson

from ohhell.services.concurrency import yielding
from ohhell.services.context import AppContext
from ohhell.services.games.record import record_of
from ohhell.services.games.view import GameView
from ohhell.services.matches import exports
from ohhell.store.match_results import MatchResult
from ohhell.store.matches import Match
from ohhell.web.games.schemas import RecordSchema

NDJSON, CSV = "application/x-ndjson", "text/csv"

_COLUMNS = [
    "board",
    "rotation",
    "entrant",
    "seat",
    "name",
    "level",
    "hands",
    "score",
    "exact_bids",
    "timeouts",
    "won",
]
_FORMULA_SIGNS = tuple("=+-@\uff1d\uff0b\uff0d\uff20")  # the last four are their full-width forms


def as_ndjson(ctx: AppContext, match: Match) -> Iterator[bytes]:
    schema = RecordSchema()
    for table in yielding(exports.finished_tables(ctx, match)):
        record = record_of(GameView(table, None, ctx.now()))
        yield orjson.dumps(schema.dump(record), option=orjson.OPT_APPEND_NEWLINE)


def as_csv(ctx: AppContext, match: Match) -> Iterator[str]:
    yield _lines([_COLUMNS])
    for results in exports.result_pages(ctx, match):
        yield _lines(_row(match, result) for result in results)


def _row(match: Match, result: MatchResult) -> Sequence[object]:
    entrant, rules = match.entrants[result.place], match.rules
    return (
        *(result.board, result.rotation, result.place, (result.place + result.rotation) % rules.players),
        *(_as_text(entrant.name or ""), entrant.level or ""),
        *(len(rules.hand_sizes), result.score, result.exact_bids, result.timeouts, int(result.winners > 0)),
    )


def _as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from reading a formula. Some split a row at semicolons, too."""
    parts = name.split(";")
    return ";".join(f"'{part}" if part.lstrip(' "').startswith(_FORMULA_SIGNS) else part for part in parts)


def _lines(rows: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()
