"""An entrant's loop, in a match or an arena: submit a batch of moves, and get the next batch of turns."""

import time
from collections.abc import Collection, Sequence
from contextlib import suppress
from datetime import timedelta
from typing import NamedTuple

from ohhell.game.cards import Move
from ohhell.game.errors import IllegalMove
from ohhell.services.arenas import dealing
from ohhell.services.concurrency import yielding
from ohhell.services.context import AppContext
from ohhell.services.errors import Refused
from ohhell.services.games.bots import play_bots, quick_bot_level
from ohhell.services.games.play import apply_move
from ohhell.services.games.save import save
from ohhell.services.games.table import Table
from ohhell.services.games.view import GameView
from ohhell.services.matches import boards
from ohhell.services.matches.lifecycle import find
from ohhell.services.matches.results import MatchOver, wakeup_key
from ohhell.services.matches.tables import tables_of
from ohhell.store import entrants, match_games, unreported_games
from ohhell.store.entrants import Entrant
from ohhell.store.matches import Match
from ohhell.store.players import Player

RECHECK_SECONDS = 1.0  # since a notification can be lost
MAX_FINISHED = 2000  # in one answer: more than a match has open at once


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


class TurnsRequest(NamedTuple):
    moves: Sequence[SubmittedMove | MoveResult]  # one that could not be read comes as its result
    limit: int
    wait: float
    leaving: bool = False


class FinishedGame(NamedTuple):
    table: Table
    seat: int


class Turns(NamedTuple):
    results: list[MoveResult]
    turns: list[GameView]
    finished: list[FinishedGame]
    done: bool


def take_turns(ctx: AppContext, match: Match, player: Player, request: TurnsRequest) -> Turns:
    entrant = entrants.of_player(ctx.db, match.id, player.id)
    if entrant is None or entrant.is_removed:
        raise Refused("not_seated", f"That token's player is not an entrant of this {match.noun}.")
    call = _Call(ctx, match, entrant, player.id)
    results = call.make_moves(request.moves)
    give_up_at = time.monotonic() + request.wait
    while True:
        with ctx.wakeups.watch(wakeup_key(match.id, entrant.place)) as woken:
            tables = call.next_turns(request.limit, request.leaving)
            was_sent = unreported_games.send(ctx.db, match.id, entrant.place, MAX_FINISHED)
            time_left = give_up_at - time.monotonic()
            if tables or not all(was_sent.values()) or call.is_done or time_left <= 0 or ctx.wakeups.closed:
                now = ctx.now()
                views = [GameView(table, player.id, now, since=table.version) for table in tables]
                return Turns(results, views, call.finished_games(was_sent), call.is_done)
            woken.wait(min(time_left, RECHECK_SECONDS))


class _Call:
    """One call of the loop. It keeps the tables that it saves, so as not to read them again."""

    def __init__(self, ctx: AppContext, match: Match, entrant: Entrant, player_id: str) -> None:
        self.ctx, self.match, self.entrant, self.player_id = ctx, match, entrant, player_id
        self._saved: dict[str, Table] = {}

    @property
    def is_done(self) -> bool:
        return self.match.ended_at is not None or (self.entrant.is_leaving and not self.entrant.games_open)

    def make_moves(self, moves: Sequence[SubmittedMove | MoveResult]) -> list[MoveResult]:
        results = {index: move for index, move in enumerate(moves) if isinstance(move, MoveResult)}
        to_do = {move.game_id for move in moves if isinstance(move, SubmittedMove)}
        while to_do:  # again for games in which another write came first
            tables = self._read(to_do)
            for index, move in yielding(enumerate(moves)):
                if isinstance(move, SubmittedMove) and move.game_id in to_do:
                    results[index] = self._make_move(tables.get(move.game_id), move)
            moved = [table for table in tables.values() if table.steps]
            play_bots(moved, quick_bot_level)
            try:
                to_do = {table.row.id for table in moved} - self._save(moved)
            except MatchOver:
                self._read_match()
        return [results[index] for index in range(len(moves))]

    def next_turns(self, limit: int, leaving: bool) -> list[Table]:
        entrant = self.entrant._replace(is_leaving=leaving)
        if limit:  # else an entrant could stay present for ever, and never start a clock
            entrant = entrant._replace(asked_at=self.ctx.now(), turn_limit=limit)
        self.entrant = entrants.record_poll(self.ctx.db, self.match.id, entrant)
        self._read_match()
        if limit and not self.match.ended_at:
            with suppress(MatchOver):  # the next look finds it so
                return self._start_clocks(self._tables_on_turn(self._find_turns(limit)))
        return []

    def finished_games(self, game_ids: Collection[str]) -> list[FinishedGame]:
        saved = {
            key: self._saved[key] for key in game_ids if key in self._saved and self._saved[key].has_ended
        }
        tables = saved | self._read([key for key in game_ids if key not in saved])
        return [
            FinishedGame(each, each.row.entrant_places.index(self.entrant.place)) for each in tables.values()
        ]

    def _make_move(self, table: Table | None, move: SubmittedMove) -> MoveResult:
        match, seat = self.match, table.seat_of(self.player_id) if table else None
        if match.ended_at and not (table and table.has_ended):  # a stop deletes it, or is about to end it
            return MoveResult(move.game_id, "game_over", f"This {match.noun} is over.")
        if table is None or seat is None:
            return MoveResult(
                move.game_id, "not_found", f"You have no game {move.game_id} in this {match.noun}."
            )
        try:
            apply_move(table, seat, move.move, move.version)
        except (Refused, IllegalMove) as refusal:
            return MoveResult(move.game_id, refusal.code, str(refusal))
        return MoveResult(move.game_id)

    def _find_turns(self, limit: int) -> dict[str, int]:
        """By id, the versions of the games that wait for the entrant. If too few, more are opened."""
        versions = match_games.turns_of(self.ctx.db, self.match, self.player_id, limit)
        while len(versions) < limit and (opened := self._open_games(len(versions), limit)):
            self._keep(opened)
            versions = match_games.turns_of(self.ctx.db, self.match, self.player_id, limit)
            if versions or self.match.is_arena:
                break
            self._read_match()
        return versions

    def _open_games(self, turns: int, limit: int) -> list[Table]:
        if self.match.is_arena:
            return dealing.deal_for(self.ctx, self.match, self.entrant, is_idle=not turns)
        return boards.open_for_entrant(self.ctx, self.match, turns_short=limit - turns)

    def _tables_on_turn(self, versions: dict[str, int]) -> list[Table]:
        known = {key: table for key, table in self._saved.items() if table.version == versions.get(key)}
        tables = known | self._read([key for key in versions if key not in known])
        return [tables[key] for key in versions if key in tables and tables[key].is_turn_of(self.player_id)]

    def _start_clocks(self, tables: list[Table]) -> list[Table]:
        """A turn that was given out before keeps its deadline."""
        if not (seconds := self.match.turn_seconds):
            return tables
        unstarted = [table for table in tables if table.row.deadline is None]
        deadline = self.ctx.now() + timedelta(seconds=seconds)
        for table in unstarted:
            table.row.deadline = deadline
        conflicts = {table.row.id for table in unstarted} - self._save(unstarted)
        return [table for table in tables if table.row.id not in conflicts]

    def _read_match(self) -> None:
        self.match = find(self.ctx.db, self.match.id, is_arena=self.match.is_arena)

    def _read(self, game_ids: Collection[str]) -> dict[str, Table]:
        rows = match_games.by_id(self.ctx.db, self.match.id, game_ids) if game_ids else []
        return {table.row.id: table for table in tables_of(self.ctx.db, self.match, rows)}

    def _save(self, tables: Sequence[Table]) -> set[str]:
        saved = save(self.ctx, tables)
        self._keep([table for table in tables if table.row.id in saved])
        return saved

    def _keep(self, tables: Sequence[Table]) -> None:
        for table in tables:
            table.mark_stored()
            self._saved[table.row.id] = table
