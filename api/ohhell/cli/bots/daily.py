"""Print a day's deal, with every seat's cards in every hand of the Daily, or its results."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from math import ceil
from typing import TYPE_CHECKING

from ohhell.cli.bots.remote import add_url_and_json, connect
from ohhell.cli.errors import CommandError
from ohhell.cli.terminal import print_json, sanitize
from ohhell.game.cards import SUIT_NAMES, sort_cards

if TYPE_CHECKING:
    from ohhell.client import DailyDeals, DailyResults

LONGEST_BAR = 40


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("date", nargs="?", default="today", help="YYYY-MM-DD (default: today, by UTC)")
    parser.add_argument("--results", action="store_true", help="print par and how the players fared")
    parser.add_argument("--score", type=int, metavar="N", help="print the results, and where N would stand")
    add_url_and_json(parser)


def run(arguments: Namespace) -> None:
    from msgspec import to_builtins

    if "/" in arguments.date or not arguments.date.strip(". "):  # it would be read as another route
        raise CommandError(f"The date must be YYYY-MM-DD or today, not {arguments.date!r}.")
    answer: DailyResults | DailyDeals
    with connect(arguments.url) as client:
        if arguments.results or arguments.score is not None:
            answer = client.daily.results(arguments.date, score=arguments.score)
            lines = _results_lines(answer, arguments.score)
        else:
            answer = client.daily.deals(arguments.date)
            lines = _deals_lines(answer)
    if arguments.json:
        print_json(to_builtins(answer))
    else:
        print(*map(sanitize, lines), sep="\n")


def _deals_lines(daily: "DailyDeals") -> Iterator[str]:
    yield f"The Daily of {daily.date}, seed {daily.seed}. You are seat 0."
    for deal in daily.deals:
        trumps = f"{SUIT_NAMES[deal.trump]} are trumps ({deal.turn_up})" if deal.trump else "no trumps"
        yield from ["", f"Hand {deal.number}: seat {deal.dealer} deals {deal.size}, {trumps}"]
        yield from (f"  Seat {seat}  {' '.join(sort_cards(cards))}" for seat, cards in enumerate(deal.cards))


def _results_lines(results: "DailyResults", score: int | None) -> Iterator[str]:
    number = f" (No. {results.number})" if results.number else ""
    field = f"{results.players:,} ranked, median {results.median:g}" if results.players else "nobody ranked"
    yield f"The Daily of {results.date}{number}: par {results.par}, {field}."
    if (standing := results.standing) and standing.percentile is not None:
        ahead_of = f"{int(standing.percentile)}% of the players"
        yield f"A score of {score} has rank {standing.rank:,}, ahead of {ahead_of}."
    if results.histogram:
        most = max(each.players for each in results.histogram)
        yield from ["", "  Score  Players"]
        for each in results.histogram:
            bar = "#" * ceil(LONGEST_BAR * each.players / most)
            yield f"{f'{each.from_}-{each.to}':>7}  {each.players:>7,}  {bar}".rstrip()
    yield from ["", "Hand  Cards  Made  Commonest bid  Par bid  Par points"]
    for hand in results.hands:
        made = "-" if hand.made_rate is None else f"{hand.made_rate:.0%}"
        bid = "-" if hand.commonest_bid is None else hand.commonest_bid
        par = f"{hand.par_bid:>7}  {hand.par_points:>10}"
        yield f"{hand.number:>4}  {hand.size:>5}  {made:>4}  {bid:>13}  {par}"
