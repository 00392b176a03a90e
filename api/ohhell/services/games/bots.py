"""Bots making moves at tables, batched across tables where a level gains from it."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import TypeAlias

from ohhell import bots
from ohhell.game.match.boards import luck
from ohhell.game.seats import By, Kind, Level
from ohhell.services.games.table import Table
from ohhell.services.limits.concurrency import run_in_thread, yielding

# Gives the level that is to move at a table now, or None if no bot should.
LevelOnTurn: TypeAlias = Callable[[Table], Level | None]

AUTOPLAY_LEVEL = Level.MEDIUM  # for a player on autoplay or out of time
REQUEST_SECONDS = 1.5  # no new move is begun after this, which keeps a request to about two seconds


def any_bot_level(table: Table) -> Level | None:
    """The level of the bot on turn, or of autoplay. None for a player who moves for themselves."""
    turn = table.turn
    if turn is None:
        return None
    seat = table.seats[turn]
    return AUTOPLAY_LEVEL if seat.autoplay else seat.level


def automatic_bot_level(table: Table) -> Level | None:
    """As `any_bot_level`, except for bots that wait for `bot-turns` or for the clock."""
    level = any_bot_level(table)
    if level and table.seats[table.game.hand.turn].autoplay:
        return None if autoplay_is_delayed(table) else level
    return level if table.row.auto_bots else None


def autoplay_is_delayed(table: Table) -> bool:
    """With a clock and no player left, autoplay slows down, so that they can come back before the end."""
    return table.row.turn_seconds is not None and not table.has_active_player


def quick_bot_level(table: Table) -> Level | None:
    """As `automatic_bot_level`, except for `expert`, which is too slow to reply within a request."""
    level = automatic_bot_level(table)
    return None if level is Level.EXPERT else level


def play_bots(
    tables: Sequence[Table],
    level_on_turn: LevelOnTurn,
    *,
    seconds: float = REQUEST_SECONDS,
    max_batches: int | None = None,
    pause: Callable[[], None] = lambda: None,
) -> None:
    """Move until `level_on_turn` gives None, or time is up. With one table, a batch is one move.

    `pause` is called after each batch, and may block while more urgent work is done.
    """
    stop_at = time.monotonic() + seconds
    for level, batch in yielding(islice(_batches(tables, level_on_turn), max_batches)):
        move_for(batch, level)
        pause()
        if time.monotonic() > stop_at:
            return


def move_for(tables: Sequence[Table], level: Level) -> None:
    """Have `level` make one move at each table, for whoever is on turn."""
    lucks = [_luck(table) if level is Level.RANDOM else 0 for table in tables]
    think = partial(bots.choose_all, level, [table.position for table in tables], lucks)
    for table, move in zip(tables, run_in_thread(think) if level is Level.EXPERT else think(), strict=True):
        seat = table.seats[table.game.hand.turn]
        table.make(move, By.BOT if seat.kind is Kind.BOT else By.AUTOPLAY if seat.autoplay else By.CLOCK)


def _batches(tables: Sequence[Table], level_on_turn: LevelOnTurn) -> Iterator[tuple[Level, list[Table]]]:
    while tables:
        by_level: dict[Level, list[Table]] = defaultdict(list)
        for table in tables:
            if level := level_on_turn(table):
                by_level[level].append(table)
        for level, waiting in by_level.items():
            size = 1 if level is Level.EXPERT else 128  # a batch cannot be interrupted
            yield from ((level, waiting[start : start + size]) for start in range(0, len(waiting), size))
        tables = [table for waiting in by_level.values() for table in waiting]


def _luck(table: Table) -> int:
    return luck(table.row.seed, table.log.move_count, table.entrant_at(table.game.hand.turn))
