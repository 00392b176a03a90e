"""Reading a table that a spreadsheet saved, and printing one that is safe to open in a spreadsheet."""

import csv
import io
import re
import string
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from ohhell.cli.errors import CommandError
from ohhell.cli.terminal import sanitize, sanitize_lines
from ohhell.game.match.exports import as_csv, escape_formulas

MAX_BYTES = 1 << 20


class Row(NamedTuple):
    line: int
    saved: list[str]  # the cells as they are in the file

    @property
    def cells(self) -> list[str]:
        """With their spaces tidied."""
        return [" ".join(cell.split()) for cell in self.saved]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def cell(self, index: int) -> str:
        """Empty if the row is too short to have it."""
        return " ".join(self.saved[index].split()) if index < len(self.saved) else ""


def read_tables(file: str) -> list[list[Row]]:
    """The file's rows when split at tabs, at semicolons and at commas. Blank rows are left out."""
    text = _read_text(file)
    if text.count('"') % 2:  # the lines after it would be read as one cell
        raise bad_line(file, text.count("\n", 0, text.rindex('"')) + 1, "A quotation mark is never closed.")
    try:
        return [_rows(text, delimiter) for delimiter in "\t;,"]
    except csv.Error as error:
        raise CommandError(f"{file} cannot be read as a table: {error}.") from None


def bad_line(file: str, line: int, fault: str) -> CommandError:
    return CommandError(sanitize(f"Line {line} of {file}: {fault}"))


def print_csv(rows: Iterable[Sequence[object]]) -> None:
    """In UTF-8, whatever the terminal's encoding is."""
    sys.stdout.buffer.write(as_csv([*map(_cell, row)] for row in rows).encode())


def _cell(value: object) -> object:
    if isinstance(value, float):
        return f"{value:z.4f}"
    if isinstance(value, str) and not re.fullmatch(r"-[0-9.,]*", value):  # a negative number is no formula
        return escape_formulas(sanitize_lines(value))
    return value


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


def _rows(text: str, delimiter: str) -> list[Row]:
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
    rows = (Row(reader.line_num, cells) for cells in reader)
    return [row for row in rows if any(cell.strip(f"{string.punctuation} ") for cell in row.cells)]
