"""Print a day's deal: every seat's cards in every hand of the Daily."""

from argparse import ArgumentParser, Namespace

from ohhell.cli.bots.remote import add_url_and_json, connect
from ohhell.cli.errors import CommandError
from ohhell.cli.terminal import as_text, print_json
from ohhell.game.cards import SUIT_NAMES, sort_cards


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("date", nargs="?", default="today", help="YYYY-MM-DD (default: today, by UTC)")
    add_url_and_json(parser)


def run(arguments: Namespace) -> None:
    from msgspec import to_builtins

    if "/" in arguments.date or not arguments.date.strip(". "):  # it would be read as another route
        raise CommandError(f"The date must be YYYY-MM-DD or today, not {arguments.date!r}.")
    with connect(arguments.url) as client:
        daily = client.daily.deals(arguments.date)
    if arguments.json:
        print_json(to_builtins(daily))
        return
    lines = [f"The Daily of {daily.date}, seed {daily.seed}. You are seat 0."]
    for deal in daily.deals:
        trumps = f"{SUIT_NAMES[deal.trump]} are trumps ({deal.turn_up})" if deal.trump else "no trumps"
        lines += ["", f"Hand {deal.number}: seat {deal.dealer} deals {deal.size}, {trumps}"]
        lines += [f"  Seat {seat}  {' '.join(sort_cards(cards))}" for seat, cards in enumerate(deal.cards)]
    print(*map(as_text, lines), sep="\n")
