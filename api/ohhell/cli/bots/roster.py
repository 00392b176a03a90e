"""The names in a roster file: a list with a name a line, or a table saved from a spreadsheet."""

import csv
import io
import re
import string
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from ohhell.cli.errors import CommandError
from ohhell.cli.terminal import sanitize
from ohhell.game.seats import MAX_NAME
from ohhell.services.names import name_key

MAX_BYTES = 1 << 20
HEADING_ROWS = 10  # a title may come before the headings

# Headings, as `_plain` gives them. The first set of columns that a row has is the one used.
_FULL_NAME = ("name", "names", "fullname", "displayname", "lastnamefirstname")
_FIRST_NAME = ("firstname", "givenname", "forename")
_LAST_NAME = ("lastname", "surname", "familyname")
_PERSON = ("student", "students", "pupil", "pupils", "entrant", "entrants", "player", "players")
_TEAM = ("teamname", "team")
_NAME_COLUMNS = (
    ((*_FIRST_NAME, "first"), (*_LAST_NAME, "last")),
    (_FULL_NAME[:1], _LAST_NAME),
    (_FIRST_NAME, _FULL_NAME[:1]),
    (_FULL_NAME,),
    (_PERSON,),
    (_FIRST_NAME,),
    (_LAST_NAME,),
    (_TEAM,),
)
_SURNAME_FIRST = re.compile(r"[^,;\t\d@]+, [^,;\t\d@]+")


class _Row(NamedTuple):
    line: int
    cells: list[str]


def read_roster(file: str, columns: Sequence[str] = ()) -> list[str]:
    """`columns` are the headings, or numbers from 1, of the columns whose cells make up a name."""
    text = _read_text(file)
    if text.count('"') % 2:  # the lines after it would be read as one cell
        raise _bad_line(file, text.count("\n", 0, text.rindex('"')) + 1, "A quotation mark is never closed.")
    try:
        tables = [_rows(text, delimiter) for delimiter in "\t;,"]
    except csv.Error as error:
        raise CommandError(f"{file} cannot be read as a table: {error}.") from None
    if (named := _under_headings(file, tables, columns)) is None:
        named = _without_headings(file, tables, columns)
    lines: dict[str, int] = {}
    for line, name in named:
        if len(name) > MAX_NAME:
            raise _bad_line(file, line, f"{name[:60]!r} is longer than a name's {MAX_NAME} characters.")
        if name.isdecimal() and not columns:
            raise _bad_line(file, line, f"{name} is a number. Say which column has the names, as --column.")
        if (first := lines.setdefault(name_key(name), line)) != line:
            raise _bad_line(file, line, f"{name!r} is on line {first} too. Tell the two apart.")
    if not named:
        raise CommandError(f"{file} has no names.")
    return [name for _, name in named]


def _read_text(file: str) -> str:
    try:
        with Path(file).expanduser().open("rb") as opened:
            data = opened.read(MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise CommandError(f"{file} is larger than a roster's 1 MB.")
        if b"\0" not in data:
            return data.decode("utf-8-sig")
    except OSError as error:
        raise CommandError(f"Cannot read {file}: {error.strerror}.") from None
    except UnicodeDecodeError:
        pass
    raise CommandError(f'{file} is not UTF-8 text. In a spreadsheet, save it as "CSV UTF-8".')


def _rows(text: str, delimiter: str) -> list[_Row]:
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
    rows = (_Row(reader.line_num, [" ".join(cell.split()) for cell in cells]) for cells in reader)
    return [row for row in rows if any(cell.strip(f"{string.punctuation} ") for cell in row.cells)]


def _under_headings(
    file: str, tables: Sequence[list[_Row]], columns: Sequence[str]
) -> list[tuple[int, str]] | None:
    """By the row of headings that has the most cells, so that a title such as "Students" is passed over."""
    by_number = bool(columns) and all(column.isdecimal() for column in columns)
    choices = [[(_plain(column),) for column in columns]] if columns and not by_number else _NAME_COLUMNS
    found = []
    for rows in tables:
        for index, row in enumerate(rows[:HEADING_ROWS]):
            headings = [_plain(cell) for cell in row.cells]
            indexes = next(filter(None, (_find_columns(headings, wanted) for wanted in choices)), [])
            # Further down a list, "Player" or "Team" is somebody's name.
            is_data = any(_filled(above) >= _filled(row) for above in rows[:index])
            if indexes and not (is_data and not columns and headings[indexes[0]] in (*_PERSON, "team")):
                found.append((_filled(row), len(headings), row, rows[index + 1 :], indexes))
    if not found:
        return None
    _, _, (line, cells), rows, indexes = max(found, key=lambda each: each[:2])
    for heading in () if by_number else (cells[at] for at in indexes):
        if [*map(_plain, cells)].count(_plain(heading)) > 1:
            raise _bad_line(file, line, f"Two columns are headed {heading!r}. Give one's number as --column.")
    return _names(rows, [int(column) - 1 for column in columns] if by_number else indexes)


def _find_columns(headings: Sequence[str], wanted: Sequence[Sequence[str]]) -> list[int]:
    """For each wanted column, where one of its headings is. Empty unless all are there."""
    indexes = [next((at for at, heading in enumerate(headings) if heading in each), -1) for each in wanted]
    return [] if -1 in indexes else indexes


def _filled(row: _Row) -> int:
    return sum(map(bool, row.cells))


def _without_headings(
    file: str, tables: Sequence[list[_Row]], columns: Sequence[str]
) -> list[tuple[int, str]]:
    if unknown := [column for column in columns if not column.isdecimal()]:
        raise CommandError(sanitize(f"{file} has no heading {', '.join(map(repr, unknown))}."))
    lines = tables[0]  # split at tabs only
    if (
        not columns
        and len(lines) > 1
        and all(len(row.cells) == 1 and _is_one_name(row.cells[0]) for row in lines)
    ):
        return _names(lines, [0])
    rows = max(tables, key=lambda rows: sum(len(row.cells) for row in rows))
    if columns:
        return _names(rows, [int(column) - 1 for column in columns])
    for line, cells in rows:
        if sum(map(bool, cells)) > 1:
            advice = "Put one name on each line, head their column Name, or give its number as --column."
            raise _bad_line(file, line, f"There are several columns, and none is headed as names. {advice}")
    return [(line, "".join(cells)) for line, cells in rows]


def _is_one_name(text: str) -> bool:
    return bool(_SURNAME_FIRST.fullmatch(text)) or not re.search("[,;]", text)


def _names(rows: Sequence[_Row], indexes: Sequence[int]) -> list[tuple[int, str]]:
    named = (
        (line, " ".join(cells[at] for at in indexes if 0 <= at < len(cells)).strip()) for line, cells in rows
    )
    return [(line, name) for line, name in named if name]


def _plain(heading: str) -> str:
    """Without case, spaces or punctuation, and with "Student first name" as "First name"."""
    return re.sub(r"^(student|pupil)(?=.*name$)", "", re.sub(r"[\W_]", "", heading).casefold())


def _bad_line(file: str, line: int, fault: str) -> CommandError:
    return CommandError(sanitize(f"Line {line} of {file}: {fault}"))
