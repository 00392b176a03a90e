"""A match's result, for a person or for a program."""

from collections.abc import Iterable, Sequence
from typing import Any

from msgspec import to_builtins
from rich import box
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from ohhell.cli.terminal import as_text
from ohhell.client import Match, Standing


def as_json(match: Match) -> dict[str, Any]:
    standings = [to_builtins(each) | {"verdict": each.verdict} for each in match.standings]
    return {**to_builtins(match), "standings": standings}


def show_standings(match: Match, mine: Sequence[int]) -> None:
    """`mine` are the places to give a verdict on; with none, all get one."""
    print(_headline(match))
    if match.standings[0].margin is None:
        print("No board was completed, so there are no standings.")
        return
    print()
    _print_figures(match)
    print()
    for place in mine or range(len(match.standings)):
        print(f"{_name(match, place)} {_verdict(match.standings[place])}")


def print_table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """The first column is text, and the others are figures. No cell is read as markup."""
    figures = [Column(heading, justify="right", no_wrap=True) for heading in headings[1:]]
    columns = Column(headings[0], overflow="fold"), *figures
    table = Table(*columns, box=box.SIMPLE_HEAD, collapse_padding=True, show_edge=False, pad_edge=False)
    for row in rows:
        table.add_row(*(Text(as_text(cell)) for cell in row))
    Console().print(table)


def _headline(match: Match) -> str:
    boards = f"{match.boards:,}{' duplicate' * match.duplicate} board{'s' * (match.boards > 1)}"
    games = f"{match.games_done:,} of {match.games_total:,} games"
    return as_text(f"Match {match.id} {match.status}: {games} of {match.rules.preset}, {boards}.")


def _print_figures(match: Match) -> None:
    headings = ["Entrant", "Points a hand", "Margin", "95% interval", "Exact", "Won"]
    if any(standing.timeouts for standing in match.standings):
        headings.append("Timeouts")
    rows = []
    for place, each in enumerate(match.standings):
        interval = " to ".join(f"{end:+z.2f}" for end in each.margin_ci95 or ()) or "-"
        row = [_name(match, place), f"{each.points_per_hand:.2f}", f"{each.margin:+z.2f}", interval]
        row += [f"{each.exact_rate:.0%}", f"{each.win_rate:.0%}", f"{each.timeouts:,}"]
        rows.append(row[: len(headings)])
    print_table(headings, rows)


def _name(match: Match, place: int) -> str:
    """With its place, where it has a namesake."""
    names = [f"{each.name} ({each.level})" if each.level else each.name for each in match.standings]
    return as_text(f"{names[place]} #{place}" if names.count(names[place]) > 1 else names[place])


def _verdict(standing: Standing) -> str:
    if standing.margin is None or standing.margin_ci95 is None:
        return "is too close to call: one board gives no interval."
    if standing.margin_ci95 == [0, 0]:
        return "is too close to call: it was level with the others on every board."
    if standing.verdict == "too close to call":
        return "is too close to call. Four times the boards would halve the interval."
    return f"is {standing.verdict}, by {abs(standing.margin):.2f} points a hand against the others' mean."
