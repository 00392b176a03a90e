"""The finished games of a match or an arena, read a page at a time so that no connection is held for long."""

from collections.abc import Iterator

from ohhell.game.match.exports import Participant, Row, game_row, hand_row
from ohhell.game.match.standings import seat_results
from ohhell.game.seats import By
from ohhell.services.context import AppContext
from ohhell.services.errors import Refused
from ohhell.services.games import history
from ohhell.services.games.table import Table
from ohhell.services.games.view import GameView
from ohhell.services.matches.lifecycle import find
from ohhell.services.matches.tables import tables_of
from ohhell.store import match_games
from ohhell.store.matches import Match

PAGE = 100


def ended_match(ctx: AppContext, match_id: str) -> Match:
    match = find(ctx.db, match_id)
    if match.ended_at is None:
        raise Refused(
            "game_not_over", f"A match's games are withheld until it is over; it is {match.status}."
        )
    return match


def finished_games(ctx: AppContext, match: Match, place: int | None = None) -> Iterator[GameView]:
    """In the order dealt, without any that an arena deals meanwhile. With `place`, only that entrant's."""
    last = (0, 0)
    while rows := match_games.finished_after(ctx.db, match.id, place, last, match.games_opened, PAGE):
        yield from _as_spectator(ctx, tables_of(ctx.db, match, rows))
        last = (rows[-1].board or 0, rows[-1].rotation or 0)


def latest_games(
    ctx: AppContext, match: Match, place: int | None, before: tuple[int, ...] | None, limit: int
) -> list[GameView]:
    """Finished games, the last dealt first. `before` is a board and a rotation."""
    rows = match_games.finished_before(ctx.db, match.id, place, before or (match.games_opened + 1, 0), limit)
    return _as_spectator(ctx, tables_of(ctx.db, match, rows))


def game_rows(view: GameView) -> list[Row]:
    table = view.table
    results = seat_results([hand for hand, _ in history.hands(table)])
    return [
        game_row(who, results[who.seat], table.log.count_moves(who.seat, By.CLOCK)) for who in _by_place(view)
    ]


def hand_rows(view: GameView) -> list[Row]:
    participants = _by_place(view)
    return [hand_row(who, hand) for hand, _ in history.hands(view.table) for who in participants]


def _by_place(view: GameView) -> list[Participant]:
    row = view.table.row
    return sorted(
        Participant(row.board or 0, row.rotation or 0, place, number, seat.name, seat.level, seat.player_id)
        for number, (place, seat) in enumerate(zip(row.entrant_places, view.seats, strict=True))
    )


def _as_spectator(ctx: AppContext, tables: list[Table]) -> list[GameView]:
    return [GameView(table, None, ctx.now()) for table in tables]
