"""Delete abandoned games. No game is ever deleted otherwise, and a finished one never."""

from argparse import ArgumentParser, Namespace
from datetime import timedelta

from ohhell.cli.options import add_no_embedded, checked_by, read_settings
from ohhell.settings import whole_number


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--idle-days",
        type=checked_by(whole_number(2, 36500)),  # from 2, so that nobody gets a second try at a ranked Daily
        metavar="DAYS",
        help="also delete unfinished games in which nothing has happened for this long",
    )
    parser.add_argument("--dry-run", action="store_true", help="count them, and delete nothing")
    add_no_embedded(parser)


def run(arguments: Namespace) -> None:
    from ohhell.cli.database import open_context
    from ohhell.store.pruning import prune

    with open_context(read_settings(arguments)) as ctx:
        idle_since = ctx.now() - timedelta(days=arguments.idle_days) if arguments.idle_days else None
        count = prune(ctx.db, idle_since, dry_run=arguments.dry_run)
    print(f"{'Would delete' if arguments.dry_run else 'Deleted'} {count} game{'' if count == 1 else 's'}.")
