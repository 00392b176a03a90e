"""Play a match among your bots and the built-in ones, and say who is ahead.

For example: ohhell match my_bot.py hard hard hard --boards 200
"""

import json
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from typing import Any

from ohhell.cli.bots.remote import add_url_and_json
from ohhell.game.seats import Level


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "entrants",
        nargs="+",
        metavar="ENTRANT",
        help="one a seat: a Python file with a function `move` (or FILE:FUNCTION), "
        f"a level ({', '.join(Level)}), or `open` for someone to join",
    )
    parser.add_argument("--boards", type=int, default=100, help="how many games' cards (default: 100)")
    parser.add_argument("--preset", help="the rules, such as quick or judgement (default: oh-hell)")
    parser.add_argument(
        "--rules", type=_rules, default={}, metavar="JSON", help="""house rules, such as '{"hook": false}'"""
    )
    parser.add_argument("--seed", help="fixes every board (default: random)")
    parser.add_argument(
        "--no-duplicate",
        action="store_true",
        help="play each board once, not in every rotation: for strangers",
    )
    parser.add_argument(
        "--turn-seconds", type=int, metavar="SECONDS", help="a clock; `random` moves for whoever is late"
    )
    add_url_and_json(parser)


def run(arguments: Namespace) -> None:
    from ohhell.cli.bots.hosting import host

    host(arguments)


def _rules(text: str) -> dict[str, Any]:
    try:
        rules = json.loads(text)
    except ValueError:
        rules = None
    if not isinstance(rules, dict):
        example = """'{"hook": false}'"""
        raise ArgumentTypeError(f"must be a JSON object such as {example}, not {text!r}. See also --preset")
    return rules
