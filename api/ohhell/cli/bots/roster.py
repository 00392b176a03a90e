"""The entrants in a roster file: a list with a name a line, or a table from a spreadsheet or a gradebook.

A row in doubt is refused by its line. A row that is plainly no entrant is skipped, and the user is told.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ohhell.cli.bots.roster_columns import Table, find_table, plain
from ohhell.cli.bots.spreadsheets import Row, bad_line, read_tables
from ohhell.cli.errors import CommandError
from ohhell.game.seats import MAX_NAME
from ohhell.services.names import name_key

# As `plain` gives them.
_CANVAS_POINTS, _CANVAS_TEST_STUDENT = "pointspossible", ("studenttest", "teststudent")
_TOTAL = re.compile(
    r"((grand|sub)?totals?|summe|gesamt|anzahl|(class|overall)?average|durchschnitt|moyenne|promedio)"
    r"(students)?\d*|\d+students"
)


class Roster(NamedTuple):
    headings: list[str]  # none for a file without them
    rows: dict[str, list[str]]  # by each entrant's name, its cells as they were saved
    notes: list[str]  # for the user: which rows were skipped, and which columns were read


def read_roster(file: str, columns: Sequence[str] = (), every_row: bool = False) -> Roster:
    """`columns` are the headings, or numbers from 1, of the columns whose cells make up a name."""
    table = find_table(file, read_tables(file), columns, every_row)
    skipped = {row.line: (row, "a title") for row in table.titles}
    if not every_row:
        skipped |= {row.line: (row, reason) for row, reason in _not_entrants(table)}
    rows = [row for row in table.rows if row.line not in skipped]
    if not rows:
        raise CommandError(f"{file} has no names.")
    names = _names(rows, table.name_columns)
    _check_rows(file, table, rows, names, may_be_numbers=bool(columns))
    if not every_row:
        _check_ends(file, table, rows, names)
    notes = [
        f"Skipped line {line}, {reason}: {' '.join(row.filled)[:60]}"
        for line, (row, reason) in sorted(skipped.items())
    ]
    if table.headings:
        source = " and ".join(repr(table.headings.cell(at)) for at in table.name_columns)
        notes.append(f"The names ({len(names):,}) are from {source}, under line {table.headings.line}.")
    saved = {name: row.saved for name, row in zip(names, rows, strict=True)}
    return Roster(table.headings.saved if table.headings else [], saved, notes)


def _not_entrants(table: Table) -> Iterator[tuple[Row, str]]:
    """The rows to skip, each with the reason."""
    rows, headings = table.rows, table.headings.cells if table.headings else []
    # Canvas puts a row of points under its headings, and may put one of posting policies before that.
    points = next((at for at, row in enumerate(rows[:2]) if _CANVAS_POINTS in map(plain, row.cells)), -1)
    is_canvas = points >= 0 or [*map(plain, headings[:2])] == ["student", "id"]
    for at, row in enumerate(rows):
        name = "".join(map(row.cell, table.name_columns))
        if at == points or (at < points and not name):
            yield row, "Canvas's own row"
        elif is_canvas and any(plain(text) in _CANVAS_TEST_STUDENT for text in (name, row.cell(0))):
            yield row, "Canvas's test student"
        elif row.cells == headings:
            yield row, "the headings again"
        elif _TOTAL.fullmatch(plain(row.filled[0])):
            yield row, "a total"


def _names(rows: Sequence[Row], columns: Sequence[int]) -> list[str]:
    """Where one column already holds the others' words, as "Ann Lee" does "Lee", it is the name alone."""
    for whole in columns:
        if all(set(row.cell(at).split()) <= set(row.cell(whole).split()) for row in rows for at in columns):
            return [row.cell(whole) for row in rows]
    return [" ".join(filter(None, map(row.cell, columns))) for row in rows]


def _check_rows(
    file: str, table: Table, rows: Sequence[Row], names: Sequence[str], may_be_numbers: bool
) -> None:
    headings, lines = table.headings, dict[str, int]()
    # GitHub Classroom's identifiers are often student numbers.
    may_be_numbers |= bool(headings and plain(headings.cell(table.name_columns[0])).endswith("identifier"))
    for row, name in zip(rows, names, strict=True):
        first = lines.setdefault(name_key(name), row.line)
        if headings and any(row.cells[len(headings.cells) :]):
            fault = (
                "It has more cells than there are headings. Put quotation marks round a cell with a comma."
            )
        elif not name:
            fault = "It has no name. Fill that in, delete the line, or give other columns as --column."
        elif any("\n" in cell.strip() for at, cell in enumerate(row.saved) if at in table.name_columns):
            fault = f"{name[:60]!r} has a line break in it, and may be two names. Give each a row."
        elif len(name) > MAX_NAME:
            fault = (
                f"{name[:60]!r} is longer than a name's {MAX_NAME} characters. Shorten it, or give --column."
            )
        elif name.isdecimal() and not may_be_numbers:
            fault = f"{name} is a number. Say which column has the names, as --column."
        elif first != row.line:
            fault = f"{name!r} is on line {first} too. Tell the two apart, or add a column with --column."
        else:
            continue
        raise bad_line(file, row.line, fault)


def _check_ends(file: str, table: Table, rows: Sequence[Row], names: Sequence[str]) -> None:
    """Refuses a first or last row that is unlike the rest, since it may be a title, a heading or a footer."""
    ends = {len(rows) - 1} if table.headings else {0, len(rows) - 1}
    with_digits = [at for at, name in enumerate(names) if re.search(r"[\d:]", name)]
    single_words = [at for at, name in enumerate(names) if name.isalpha()]
    if 0 < len(with_digits) < len(rows) and ends.issuperset(with_digits):
        odd = with_digits[0]
    elif single_words == [0] and len(rows) > 2 and not table.headings:  # such as "Email" above addresses
        odd = 0
    else:
        return
    advice = "Delete the line, or give --every-row if it is one."
    raise bad_line(file, rows[odd].line, f"{names[odd]!r} does not look like an entrant. {advice}")
