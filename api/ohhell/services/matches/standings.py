"""A match's standings, over the unbroken run of complete boards from the first.

A board that is held back therefore holds back all later ones, and an entrant cannot pick which boards count.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ohhell.game.match.standings import SeatResult, Standing, Tally, standing, tally_board
from ohhell.services.concurrency import yielding
from ohhell.services.context import AppContext
from ohhell.store import entrants, match_results, matches
from ohhell.store.entrants import Entrant
from ohhell.store.matches import Match

MAX_BOARDS_READ = 64  # in one query


class EntrantStanding(NamedTuple):
    entrant: Entrant
    figures: Standing


class MatchView(NamedTuple):
    match: Match
    standings: list[EntrantStanding]  # in the entrants' order
    boards_counted: int
    you: int | None
    tokens: Sequence[str | None] = ()  # by entrant, of the players that were created with the match
    creator_token: str | None = None

    @property
    def entrants(self) -> list[EntrantStanding]:
        return self.standings


def view_match(ctx: AppContext, match: Match, player_id: str | None) -> MatchView:
    by_place, tallies = entrants.of_match(ctx.db, match.id), update_tallies(ctx, match)
    standings = [EntrantStanding(each, standing(tallies[each.place], len(tallies))) for each in by_place]
    you = next((each.place for each in by_place if player_id and each.player_id == player_id), None)
    return MatchView(match, standings, tallies[0].boards, you)


def update_tallies(ctx: AppContext, match: Match) -> list[Tally]:
    """By place. They are stored, so that each board is read once however often the standings are."""
    tallies = matches.tallies(ctx.db, match.id) or [Tally()] * match.rules.players
    counted = tallies[0].boards
    for board in yielding(_complete_boards(ctx, match, first=counted + 1)):
        tallies = list(map(Tally.plus, tallies, tally_board(board)))
    if tallies[0].boards > counted:
        matches.store_tallies(ctx.db, match.id, tallies)
    return tallies


def _complete_boards(ctx: AppContext, match: Match, first: int) -> Iterator[list[list[SeatResult]]]:
    """Each board's results by place, up to the first board that has a game unfinished."""
    last, page = match.games_done // match.games_per_board, 1  # most often the very next board is incomplete
    while boards := range(first, min(first + page, last + 1)):
        found: dict[tuple[int, int], list[SeatResult]] = defaultdict(list)
        for result in match_results.of_boards(ctx.db, match, boards):
            found[result.board, result.place].append(result.of_seat)
        for board in boards:
            if len(found[board, 0]) < match.games_per_board:
                return
            yield [found[board, place] for place in range(match.rules.players)]
        first, page = boards.stop, min(4 * page, MAX_BOARDS_READ)
