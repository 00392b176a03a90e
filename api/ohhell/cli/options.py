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

    def read(text: str) -> object:
        try:
            return Settings.variables()[name].read(text)
        except ValueError as fault:
            raise ArgumentTypeError(str(fault)) from None

    return read
