"""Delete abandoned games, and if asked, idle games and deserted matches. It keeps every finished game."""

from argparse import ArgumentParser, Namespace
from datetime import timedelta

from ohhell.cli.options import add_no_embedded, checked_by, read_settings
from ohhell.settings import whole_number


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--idle-days",
        type=checked_by(whole_number(2, 36500)),  # from 2, so that nobody gets a second try at a ranked Daily
        metavar="DAYS",
        help="also take unfinished games and matches in which nothing has happened for this long",
    )
    parser.add_argument("--dry-run", action="store_true", help="count them, and change nothing")
    add_no_embedded(parser)


def run(arguments: Namespace) -> None:
    from ohhell.cli.database import open_context
    from ohhell.services.pruning import prune_matches
    from ohhell.store.pruning import prune

    deleted, stopped = ("Would delete", "Would stop") if arguments.dry_run else ("Deleted", "Stopped")
    with open_context(read_settings(arguments)) as ctx:
        idle_since = ctx.now() - timedelta(days=arguments.idle_days) if arguments.idle_days else None
        count = prune(ctx.db, idle_since, dry_run=arguments.dry_run)
        print(f"{deleted} {count} game{'' if count == 1 else 's'}.")
        if idle_since is None:
            return
        matches = prune_matches(ctx, idle_since, dry_run=arguments.dry_run)
    if matches.stopped:
        print(f"{stopped} {_matches(matches.stopped)} that the entrants had left, keeping the results.")
    if matches.deleted:
        print(f"{deleted} {_matches(matches.deleted)} in which no game was finished.")


def _matches(count: int) -> str:
    return f"{count} match{'' if count == 1 else 'es'}"
