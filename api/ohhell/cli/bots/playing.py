"""Playing this machine's entrants to the end of a match."""

import sys
from collections.abc import Sequence
from contextlib import redirect_stdout, suppress
from threading import Thread
from typing import NamedTuple

from ohhell.cli.bots.bot_files import BotFile, own_traceback
from ohhell.cli.bots.progress import MoveCount, progress_bar
from ohhell.cli.errors import CommandError
from ohhell.cli.signals import on_stop_signal
from ohhell.cli.terminal import as_text
from ohhell.client import BotError, Client, ClientError, Match

STOP_PATIENCE = 3


class Local(NamedTuple):
    """An entrant that is played from here."""

    client: Client
    file: BotFile


def interrupt_at_every_stop_signal() -> None:
    """Not only at the first, which a bot's bare `except` may swallow."""

    def interrupt() -> None:
        on_stop_signal(interrupt)
        raise KeyboardInterrupt

    on_stop_signal(interrupt)


def play(client: Client, match: Match, entrants: Sequence[Local]) -> Match:
    """The first plays in this thread, where a debugger and a library's settings work; others in their own."""
    count, failures = MoveCount(), list[BaseException]()

    def play_aside(entrant: Local) -> None:
        try:
            _play(entrant, match, count)
        except BaseException as failure:
            failures.append(failure)
            stop(client, match)  # which ends the others' loops

    with redirect_stdout(sys.stderr), progress_bar(client, match, count):  # a bot may print
        for other in entrants[1:]:
            Thread(target=play_aside, args=[other], daemon=True).start()
        ended = _play(entrants[0], match, count) if entrants else client.matches.wait(match)
    if failures:
        raise failures[0]
    return ended


def stop(client: Client, match: Match) -> Match | None:
    """None if the server can't be told. Someone is waiting to leave, so it is soon given up."""
    with Client(client.url, token=client.token, patience=STOP_PATIENCE) as hasty, suppress(ClientError):
        return hasty.matches.stop(match)
    return None


def stop_command(client: Client, match: Match) -> str:
    return as_text(
        f"curl -X DELETE -H 'Authorization: Bearer {client.token}' {client.url}/v1/matches/{match.id}"
    )


def _play(entrant: Local, match: Match, count: MoveCount) -> Match:
    name, bot = entrant.file
    try:
        return entrant.client.matches.play(match, count.watching(bot))
    except BotError as error:
        cause = f"\n\n{own_traceback(error.__cause__)}" if error.__cause__ else ""
        lines = f"{name}: {error}{cause}".split("\n")
        raise CommandError("\n".join(map(as_text, lines))) from None
    except SystemExit as error:
        raise CommandError(f"{name}: The bot exited.\n\n{own_traceback(error)}") from None
