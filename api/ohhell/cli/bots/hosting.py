"""`ohhell match`: a match that lasts no longer than the command does."""

from argparse import Namespace
from collections.abc import Sequence
from contextlib import ExitStack

from ohhell.cli.bots import bot_files, playing
from ohhell.cli.bots.bot_files import BotFile
from ohhell.cli.bots.playing import Local
from ohhell.cli.bots.remote import connect
from ohhell.cli.bots.standings import show_result
from ohhell.cli.errors import CommandError
from ohhell.cli.signals import on_stop_signal
from ohhell.cli.terminal import as_text, say
from ohhell.client import Client, CreatedMatch, Match, NewSeat
from ohhell.game.rules import MAX_PLAYERS, MIN_PLAYERS
from ohhell.game.seats import Kind, Level

WORDS = (*Level, Kind.OPEN)


def host(arguments: Namespace) -> None:
    entrants = _read_entrants(arguments.entrants)
    files = {place: each for place, each in enumerate(entrants) if isinstance(each, BotFile)}
    first_name = next((file.name for file in files.values()), None)
    with connect(arguments.url, name=first_name) as client, ExitStack() as clients:
        playing.interrupt_at_every_stop_signal()
        match = _create(client, entrants, arguments)
        try:
            _announce(client, match)
            tokens = [token or client.token for token in match.tokens]
            played_here = [
                Local(clients.enter_context(Client(client.url, token=tokens[place])), file)
                for place, file in files.items()
            ]
            ended = playing.play(client, match, played_here)
        except BaseException as reason:
            stopped = _stop(client, match)
            if stopped and isinstance(reason, KeyboardInterrupt):
                show_result(stopped, list(files), arguments.json)
            raise
    show_result(ended, list(files), arguments.json)


def _read_entrants(words: Sequence[str]) -> list[BotFile | str]:
    if not MIN_PLAYERS <= len(words) <= MAX_PLAYERS:
        raise CommandError(
            f"Name an entrant for each of {MIN_PLAYERS} to {MAX_PLAYERS} seats, not {len(words)}. "
            "For example: ohhell match my_bot.py hard hard hard"
        )
    for word in words:
        if word.isalpha() and word.lower() not in WORDS:
            raise CommandError(f"An entrant is a .py file or one of {', '.join(WORDS)}, not {word!r}.")
    return [word.lower() if word.isalpha() else bot_files.load(word) for word in words]


def _create(client: Client, entrants: Sequence[BotFile | str], arguments: Namespace) -> CreatedMatch:
    rules = arguments.rules | ({"preset": arguments.preset} if arguments.preset else {})
    try:
        return client.matches.create(
            entrants=[NewSeat(name=each.name) if isinstance(each, BotFile) else each for each in entrants],
            rules={"players": len(entrants)} | rules,
            boards=arguments.boards,
            duplicate=not arguments.no_duplicate,
            seed=arguments.seed,
            turn_seconds=arguments.turn_seconds,
        )
    except KeyboardInterrupt:
        if client.token:
            say("Stopped before the server answered, so it may have created the match.")
        raise


def _announce(client: Client, match: Match) -> None:
    say(as_text(f"Match {match.id} at {client.url}: {match.games_total:,} games."))
    if match.status == "waiting":
        say(as_text(f"To take an open place: ohhell join {match.id} my_bot.py --url {client.url}"))
        if match.duplicate:
            say("Each entrant will be shown every hand. Among strangers, use --no-duplicate.")


def _stop(client: Client, match: Match) -> Match | None:
    on_stop_signal(lambda: None)  # a second Ctrl-C must not cut this short
    if stopped := playing.stop(client, match):
        say("The match is stopped.")
    else:
        say(f"The match could not be stopped. To stop it:\n  {playing.stop_command(client, match)}")
    return stopped
