"""Flags that several commands share."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable

from ohhell.cli.errors import CommandError
from ohhell.settings import Settings


def add_no_embedded(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--no-embedded",
        action="store_true",
        help="fail if DATABASE_URL is not set, rather than use the embedded Postgres",
    )


def read_settings(arguments: Namespace) -> Settings:
    settings = Settings.from_env()
    if getattr(arguments, "no_embedded", False) and not settings.database_url:
        raise CommandError("DATABASE_URL is not set, and --no-embedded rules out the embedded Postgres.")
    return settings


def like_setting(name: str) -> Callable[[str], object]:
    """An argparse `type` that checks a flag as its setting is checked."""
    return checked_by(Settings.variables()[name].read)


def checked_by(check: Callable[[str], object]) -> Callable[[str], object]:
    """An argparse `type` that shows the check's own message."""

    def read(text: str) -> object:
        try:
            return check(text)
        except ValueError as error:
            raise ArgumentTypeError(str(error)) from None

    return read
