"""Take an open place in someone else's match, and play it with your bot."""

import os
import shlex
from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

from ohhell.cli.bots.remote import add_url_and_json, connect
from ohhell.cli.errors import CommandError
from ohhell.cli.terminal import as_text, say

if TYPE_CHECKING:
    from ohhell.client import Client, Match


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("match", metavar="MATCH", help="the match's id, or its whole URL")
    parser.add_argument("bot", metavar="BOT", help="a Python file with a function `move`, or FILE:FUNCTION")
    parser.add_argument("--name", help="what a new player is called (default: the file's name)")
    parser.add_argument("--place", type=int, help="which place to take, from 0 (default: the first open one)")
    parser.add_argument("--token", help="play as this player, or carry on as it (default: OHHELL_TOKEN)")
    add_url_and_json(parser)


def run(arguments: Namespace) -> None:
    from ohhell.cli.bots import bot_files, playing
    from ohhell.cli.bots.standings import show_result

    file = bot_files.load(arguments.bot)
    url, _, match_id = arguments.match.strip().rstrip("/").rpartition("/v1/matches/")
    token = arguments.token or os.environ.get("OHHELL_TOKEN", "").strip() or None
    with connect(arguments.url or url, token=token, name=arguments.name or file.name) as client:
        playing.interrupt_at_every_stop_signal()
        match = _enter(client, match_id, arguments.place)
        again = ["ohhell", "join", match.id, arguments.bot, "--url", client.url, "--token", str(client.token)]
        carry_on = f"\n  {as_text(shlex.join(again))}"
        try:
            say(f"You have place {match.you}. If this command dies, carry on with:{carry_on}")
            _warn_of_known_cards(match)
            ended = playing.play(client, match, [playing.Local(client, file)])
        except BaseException:
            meanwhile = "`random` will soon move for you" if match.turn_seconds else "it waits for you"
            say(f"The match is not stopped: {meanwhile}. To carry on:{carry_on}")
            say(f"To stop it for everyone:\n  {playing.stop_command(client, match)}")
            raise
    show_result(ended, [] if match.you is None else [match.you], arguments.json)


def _enter(client: "Client", match_id: str, place: int | None) -> "Match":
    from ohhell.client import ApiError

    try:
        return client.matches.enter(match_id, place)
    except ApiError as error:
        if error.code == "not_found":
            raise CommandError(f"There is no match {match_id!r} at {client.url}. Is --url right?") from None
        if error.code == "table_full":
            raise CommandError("Every place in this match is taken. If one is yours, give --token.") from None
        raise


def _warn_of_known_cards(match: "Match") -> None:
    if match.seed_chosen:
        say("The match's creator chose its seed, and so can know every card.")
    if match.duplicate:
        say("It is a duplicate match, so each entrant is shown every hand.")
