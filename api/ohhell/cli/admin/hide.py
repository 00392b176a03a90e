"""Take a name off the Daily's leaderboards.

Whoever has that name there keeps their scores, but is shown as Anonymous from now on, under any name.
"""

from argparse import ArgumentParser, Namespace

from ohhell.cli.errors import CommandError
from ohhell.cli.options import add_no_embedded, read_settings


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("name", help="as the leaderboard shows it, in any case")
    parser.add_argument("--undo", action="store_true", help="show the name again")
    add_no_embedded(parser)


def run(arguments: Namespace) -> None:
    from ohhell.cli.database import open_context
    from ohhell.store.leaderboard import hide_name

    name = arguments.name.strip().encode(errors="replace").decode()
    with open_context(read_settings(arguments)) as ctx:
        count = hide_name(ctx.db, name, hidden=not arguments.undo)
    if not count:
        raise CommandError(f"Nobody on a leaderboard is called {name!r}.")
    print(f"{'Showing' if arguments.undo else 'Hid'} the name of {count} player{'' if count == 1 else 's'}.")
