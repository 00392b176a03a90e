"""The `ohhell` command.

Each command is a module that fits `Command`, named as it is typed, with its help as its docstring. It imports
anything heavy inside `run`: that keeps `--help` quick, and keeps psycopg out of gunicorn's master.
"""

import io
import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from importlib import import_module
from importlib.metadata import version
from typing import Protocol

from ohhell.cli.admin import apps, hide, matches, openapi, prune
from ohhell.cli.bots import arena, compare, daily, join, match, rank, replay
from ohhell.cli.errors import CommandError
from ohhell.cli.server import db, migrate, serve, worker
from ohhell.settings import BadSetting
from ohhell.threads import use_one_blas_thread


class Command(Protocol):
    __name__: str

    def add_arguments(self, parser: ArgumentParser) -> None: ...

    def run(self, arguments: Namespace) -> None:
        """Does the job, or raises CommandError."""


SERVER_COMMANDS: tuple[Command, ...] = (serve, worker, migrate, db, prune, hide, apps, matches)
COMMANDS: tuple[Command, ...] = (*SERVER_COMMANDS, openapi, match, compare, rank, replay, join, arena, daily)


def build_parser() -> ArgumentParser:
    parser = ArgumentParser(prog="ohhell", description="A REST API for the card game Oh Hell.")
    parser.add_argument("--version", action="version", version=f"ohhell {version('ohhell')}")
    parsers = parser.add_subparsers(title="commands", metavar="COMMAND")
    for command in COMMANDS:
        name, summary = command.__name__.rpartition(".")[2], (command.__doc__ or "").partition("\n")[0]
        subparser = parsers.add_parser(name, help=summary, description=command.__doc__)
        subparser.set_defaults(run=command.run)
        command.add_arguments(subparser)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):  # a name that it cannot show must not lose the rest
        sys.stdout.reconfigure(errors="backslashreplace")
    parser = build_parser()
    arguments = parser.parse_args(argv)
    if "run" not in arguments:
        parser.print_help(sys.stderr)
        return 2
    if arguments.run not in (match.run, compare.run, join.run):  # a user's bot may want every core
        use_one_blas_thread()
    try:
        if arguments.run in (command.run for command in SERVER_COMMANDS):
            _check_posix()
        arguments.run(arguments)
        sys.stdout.flush()
    except (CommandError, BadSetting) as error:
        print(f"ohhell: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # as with `| head`. Python flushes again as it exits, and must not fail then
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    return 0


def _check_posix() -> None:
    try:
        import_module("fcntl")
    except ImportError:
        raise CommandError("The server needs Linux or macOS. On Windows, use WSL.") from None
