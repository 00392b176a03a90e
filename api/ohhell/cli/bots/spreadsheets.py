"""Printing CSV that is safe to open in a spreadsheet."""

import re
import sys
from collections.abc import Iterable, Sequence

from ohhell.cli.terminal import sanitize_lines
from ohhell.game.match.exports import as_csv, escape_formulas


def print_csv(rows: Iterable[Sequence[object]]) -> None:
    """In UTF-8, whatever the terminal's encoding is."""
    sys.stdout.buffer.write(as_csv([*map(_cell, row)] for row in rows).encode())


def _cell(value: object) -> object:
    if isinstance(value, float):
        return f"{value:z.4f}"
    if isinstance(value, str) and not re.fullmatch(r"-[0-9.,]+", value):  # a negative number is no formula
        return escape_formulas(sanitize_lines(value))
    return value
