"""An entrant's loop: submit a batch of moves, and get the next batch of turns."""

import time
from collections.abc import Sequence
from datetime import timedelta
from typing import NamedTuple

from ohhell.game.cards import Move
from ohhell.game.errors import IllegalMove
from ohhell.services.concurrency import yielding
from ohhell.services.context import AppContext
from ohhell.services.errors import Refused
from ohhell.services.games.bots import play_bots, quick_bot
from ohhell.services.games.play import apply_move
from ohhell.services.games.save import save
from ohhell.services.games.table import Table
from ohhell.services.games.view import GameView
from ohhell.services.matches.boards import next_tables, store_opened, table_of
from ohhell.services.matches.lifecycle import find
from ohhell.store import match_games, matches
from ohhell.store.matches import Match
from ohhell.store.players import Player

RECHECK_SECONDS = 1.0  # since a notification can be lost


class SubmittedMove(NamedTuple):
    game_id: str
    move: Move
    version: int


class MoveResult(NamedTuple):
    game: str | None
    code: str | None = None  # of the error, if the move was refused
    detail: str | None = None

    @property
    def ok(self) -> bool:
        return self.code is None


class Turns(NamedTuple):
    results: list[MoveResult]
    turns: list[GameView]
    done: bool


def take_turns(
    ctx: AppContext,
    match_id: str,
    player: Player,
    moves: Sequence[SubmittedMove | MoveResult],
    limit: int,
    wait: float,
) -> Turns:
    """A move that could not be read comes as its result, and keeps its place among the results."""
    match = find(ctx.db, match_id)
    place = match.place_of(player.id)
    if place is None:
        raise Refused("not_seated", "That token's player is not an entrant of this match.")
    results, in_memory = _make_moves(ctx, match, player.id, moves)
    give_up_at = time.monotonic() + wait
    while True:
        if limit:  # else an entrant could stay present for ever, and never start a clock
            matches.note_asking(ctx.db, match_id, place, ctx.now())
        with ctx.wakeups.watch(match_id) as woken:
            match = find(ctx.db, match_id)
            tables = [] if match.ended_at else _next_turns(ctx, match, player.id, limit, in_memory)
            in_memory = {}
            time_left = give_up_at - time.monotonic()
            if tables or match.ended_at or time_left <= 0 or ctx.wakeups.closed:
                now = ctx.now()
                views = [GameView(table, player.id, now, since=table.version) for table in tables]
                return Turns(results, views, done=match.ended_at is not None)
            woken.wait(min(time_left, RECHECK_SECONDS))


def _make_moves(
    ctx: AppContext, match: Match, player_id: str, moves: Sequence[SubmittedMove | MoveResult]
) -> tuple[list[MoveResult], dict[str, Table]]:
    """Each move's result, and by id the tables as they were saved."""
    results = {index: move for index, move in enumerate(moves) if isinstance(move, MoveResult)}
    in_memory: dict[str, Table] = {}
    to_do = {move.game_id for move in moves if isinstance(move, SubmittedMove)}
    while to_do:  # again for games in which another write came first
        rows = match_games.by_id(ctx.db, match.id, to_do)
        tables = {row.id: table_of(match, row) for row in yielding(rows)}
        for index, move in yielding(enumerate(moves)):
            if isinstance(move, SubmittedMove) and move.game_id in to_do:
                results[index] = _make_move(tables.get(move.game_id), player_id, move)
        moved = [table for table in tables.values() if table.steps]
        play_bots(moved, quick_bot)
        saved = save(ctx, moved)
        in_memory |= _as_stored([tables[game_id] for game_id in saved])
        to_do = {table.row.id for table in moved} - saved
    return [results[index] for index in range(len(moves))], in_memory


def _make_move(table: Table | None, player_id: str, move: SubmittedMove) -> MoveResult:
    seat = table.seat_of(player_id) if table else None
    if table is None or seat is None:
        return MoveResult(move.game_id, "not_found", f"There is no game {move.game_id} in this match.")
    try:
        apply_move(table, seat, move.move, move.version)
    except (Refused, IllegalMove) as refusal:
        return MoveResult(move.game_id, refusal.code, str(refusal))
    return MoveResult(move.game_id)


def _next_turns(
    ctx: AppContext, match: Match, player_id: str, limit: int, in_memory: dict[str, Table]
) -> list[Table]:
    """`in_memory` has tables that need not be read again unless they have changed."""
    if (fresh := next_tables(match, ctx.now())) and store_opened(ctx, match, fresh, bot_seconds=0.5):
        in_memory |= _as_stored(fresh)
    versions = match_games.turns_of(ctx.db, match.id, player_id, limit)
    unread = [
        key for key, version in versions.items() if key not in in_memory or in_memory[key].version != version
    ]
    rows = match_games.by_id(ctx.db, match.id, unread) if unread else []
    read = in_memory | {row.id: table_of(match, row) for row in yielding(rows)}
    tables = [read[game_id] for game_id in versions if read[game_id].is_turn_of(player_id)]
    return _start_clocks(ctx, tables, match.turn_seconds) if match.turn_seconds else tables


def _start_clocks(ctx: AppContext, tables: list[Table], seconds: int) -> list[Table]:
    """A turn that was given out before keeps its deadline."""
    unstarted = {table.row.id: table for table in tables if table.row.deadline is None}
    for table in unstarted.values():
        table.row.deadline = ctx.now() + timedelta(seconds=seconds)
    conflicts = unstarted.keys() - save(ctx, list(unstarted.values()))
    return [table for table in tables if table.row.id not in conflicts]


def _as_stored(tables: Sequence[Table]) -> dict[str, Table]:
    for table in tables:
        table.mark_stored()
    return {table.row.id: table for table in tables}
