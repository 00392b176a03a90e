"""Finding a roster's row of headings, and the columns that make up a name."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ohhell.cli.bots.spreadsheets import Row, bad_line
from ohhell.cli.errors import CommandError
from ohhell.cli.terminal import sanitize
from ohhell.services.names import name_key

HEADING_ROWS = 10  # a title may come before the headings

# Headings as `_singular` gives them, in English, German, French and Spanish.
_NAME = ("name", "nom", "nombre")  # a whole name, or the part that a column beside it lacks
_FULL_NAME = (
    "fullname",
    "displayname",
    "lastnamefirstname",
    "vollständigername",
    "nomcomplet",
    "nombrecompleto",
)
_FIRST_NAME = ("firstname", "givenname", "forename", "vorname", "vornamen", "rufname", "prénom", "prenom")
_LAST_NAME = ("lastname", "surname", "familyname", "nachname", "familienname", "nomdefamille", "apellido")
_PERSON = ("student", "pupil", "entrant", "player", "schüler", "élève", "étudiant", "alumno", "estudiante")
# The first set of columns that a row has is the one used.
_NAME_COLUMNS = (
    ((*_FIRST_NAME, "first"), (*_LAST_NAME, "last")),
    (_NAME, _LAST_NAME),
    (_FIRST_NAME, _NAME),
    ((*_NAME, *_FULL_NAME),),
    (_PERSON,),
    (_FIRST_NAME,),
    (_LAST_NAME,),
    (("teamname", "team"),),
)
_SURNAME_FIRST = re.compile(r"[^,;\t\d@]+, [^,;\t\d@]+")


class Table(NamedTuple):
    titles: list[Row]  # above the headings
    headings: Row | None
    rows: list[Row]
    name_columns: list[int]


def find_table(file: str, tables: Sequence[list[Row]], columns: Sequence[str], every_row: bool) -> Table:
    """`tables` are the file split at each delimiter. `columns` are headings, numbers from 1, or none."""
    numbers = [int(column) - 1 for column in columns] if all(map(_is_number, columns)) else []
    if table := _under_headings(tables, () if numbers else columns):
        if numbers:
            return table._replace(name_columns=numbers)
        _check_headings(file, table, chosen=bool(columns))
        return table
    if not columns:
        return _plain_list(file, tables)
    if not numbers:
        raise CommandError(sanitize(f"{file} has no row with the headings {', '.join(map(repr, columns))}."))
    rows = _widest(tables)
    if rows and not (every_row or _starts_with_data(rows)):
        headings = ",".join(rows[0].cell(number) for number in numbers)
        advice = f'If so, give them by name: --column "{headings}". If it is an entrant, give --every-row.'
        raise bad_line(file, rows[0].line, f"These may be headings. {advice}")
    return Table([], None, rows, numbers)


def plain(heading: str) -> str:
    """Without case, spaces or punctuation, and with "Student first name" as "First name"."""
    return re.sub(r"^(student|pupil)(?=.*name$)", "", re.sub(r"[\W_]", "", name_key(heading)))


def _singular(heading: str) -> str:
    return plain(heading).removesuffix("s")


def _is_number(column: str) -> bool:
    return bool(re.fullmatch(r"[1-9][0-9]{0,3}", column))


def _under_headings(tables: Sequence[list[Row]], columns: Sequence[str]) -> Table | None:
    """The table under the widest row of headings, so that a title such as "Students" is passed over."""
    found = []
    for rows in tables:
        for index, row in enumerate(rows[:HEADING_ROWS]):
            headings = list(map(plain if columns else _singular, row.cells))
            indexes = _name_columns(headings, columns)
            # Further down a list, "Player" or "Team" is somebody's name.
            is_data = any(len(above.filled) >= len(row.filled) for above in rows[:index])
            if indexes and not (is_data and not columns and headings[indexes[0]] in (*_PERSON, "team")):
                width = len(row.filled), len(headings)
                found.append((width, Table(rows[:index], row, rows[index + 1 :], indexes)))
    return max(found, key=lambda each: each[0])[1] if found else None


def _name_columns(headings: Sequence[str], columns: Sequence[str]) -> list[int]:
    """Where the columns of a name are, by `columns` or else by the usual headings. Empty if they aren't."""
    choices: Sequence[Sequence[Sequence[str]]] = _NAME_COLUMNS
    if columns:
        choices = [[(plain(column),) for column in columns]]
    elif "githubusername" in headings:  # GitHub Classroom, whose `name` is from a profile and often blank
        choices = [[("identifier", "rosteridentifier")], *_NAME_COLUMNS]
    for wanted in choices:
        indexes = [
            next((at for at, heading in enumerate(headings) if heading in each), -1) for each in wanted
        ]
        if -1 not in indexes:
            return indexes
    return []


def _check_headings(file: str, table: Table, chosen: bool) -> None:
    """Refuses columns that are in doubt. `chosen` says that the user gave their headings."""
    assert table.headings
    line, cells = table.headings.line, table.headings.cells
    for heading in (cells[at] for at in table.name_columns):
        if [*map(plain, cells)].count(plain(heading)) > 1:
            raise bad_line(file, line, f"Two columns are headed {heading!r}. Give one's number as --column.")
    at, *more = table.name_columns
    if not (chosen or more) and _may_be_part_of_a_name(table.headings, table.rows, at):
        advice = "Give the headings of a name's columns as --column, in order and with commas between."
        raise bad_line(file, line, f"{cells[at]!r} may be only part of a name. {advice}")


def _may_be_part_of_a_name(headings: Row, rows: Sequence[Row], at: int) -> bool:
    """As a surname beside other columns may be, or a single word beside "Preferred first name"."""
    others = [plain(cell) for index, cell in enumerate(headings.cells) if cell and index != at]
    if _singular(headings.cell(at)) in _LAST_NAME:
        return bool(others)
    has_other_part = any(part in other for other in others for part in (*_FIRST_NAME, *_LAST_NAME))
    return has_other_part and any(len(row.cell(at).split()) == 1 for row in rows)


def _plain_list(file: str, tables: Sequence[list[Row]]) -> Table:
    lines = tables[0]  # split at tabs only
    if len(lines) > 1 and all(len(row.cells) == 1 and _is_one_name(row.cells[0]) for row in lines):
        return Table([], None, lines, [0])
    rows = _widest(tables)
    for row in rows:
        if len(row.filled) > 1:
            advice = (
                "Put one name on each line, or give the headings or numbers of a name's columns as --column."
            )
            raise bad_line(
                file, row.line, f"There are several columns, and none is headed as names. {advice}"
            )
    return Table([], None, [Row(row.line, row.filled) for row in rows], [0])


def _is_one_name(text: str) -> bool:
    return bool(_SURNAME_FIRST.fullmatch(text)) or not re.search("[,;]", text)


def _widest(tables: Sequence[list[Row]]) -> list[Row]:
    return max(tables, key=lambda rows: sum(len(row.cells) for row in rows))


def _starts_with_data(rows: Sequence[Row]) -> bool:
    """Whether the first row has numbers or addresses in just the columns where the second has them."""
    kinds = [[bool(re.match(r"\d|.*@", cell)) for cell in row.cells] for row in rows[:2]]
    return any(kinds[0]) and kinds[0] == kinds[-1]
