"""Take an open place in someone else's match, and play it with your bot."""

import os
import shlex
from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

from ohhell.cli.bots import options
from ohhell.cli.bots.remote import add_url_and_json, connect, split_address
from ohhell.cli.errors import CommandError
from ohhell.cli.terminal import as_text, print_json, say

if TYPE_CHECKING:
    from ohhell.client import Client, Match


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("match", metavar="MATCH", help="the match's id, or its whole URL")
    parser.add_argument("bot", metavar="BOT", help=options.BOT_HELP)
    parser.add_argument("--name", help="what a new player is called (default: the file's name)")
    parser.add_argument("--place", type=int, help="which place to take, from 0 (default: the first open one)")
    parser.add_argument("--token", help="play as this player, or carry on as it (default: OHHELL_TOKEN)")
    options.add_stuck_seconds(parser)
    add_url_and_json(parser)


def run(arguments: Namespace) -> None:
    from ohhell.cli.bots import playing
    from ohhell.cli.bots.standings import as_json, show_standings
    from ohhell.cli.bots.watchdog import Watchdog
    from ohhell.sim.entrants import OwnBot

    url, _, match_id = split_address(arguments.match)
    token = arguments.token or os.environ.get("OHHELL_TOKEN", "").strip() or None
    watchdog = Watchdog(options.stuck_seconds(arguments))
    with playing.load([arguments.bot], watchdog) as [bot]:
        if not isinstance(bot, OwnBot):
            raise CommandError(f"BOT is {options.BOT_HELP}, not the level {bot}.")
        with connect(arguments.url or url, token=token, name=arguments.name or bot.name) as client:
            match = _enter(client, match_id, arguments.place)
            watchdog.stuck_seconds = options.stuck_seconds(arguments, match.turn_seconds)
            again = [
                "ohhell",
                "join",
                match.id,
                arguments.bot,
                "--url",
                client.url,
                "--token",
                str(client.token),
            ]
            carry_on = f"\n  {as_text(shlex.join(again))}"
            try:
                say(f"You have place {match.you}. If this command dies, carry on with:{carry_on}")
                _warn_of_known_cards(match)
                ended = playing.play(client, match, [playing.Player(client, bot)], watchdog)
            except BaseException:
                meanwhile = "`random` will soon move for you" if match.turn_seconds else "it waits for you"
                say(f"The match is not stopped: {meanwhile}. To carry on:{carry_on}")
                say(f"To stop it for everyone:\n  {playing.stop_command(client, match)}")
                raise
    if arguments.json:
        print_json(as_json(ended))
    else:
        show_standings(ended, [] if match.you is None else [match.you])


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
