"""Anonymous players: a name, a token, statistics and a list of games."""

from collections.abc import Sequence
from typing import NamedTuple

from ohhell.services.callers import Caller
from ohhell.services.context import AppContext
from ohhell.services.daily import calendar
from ohhell.services.daily.ranking import DailyEntry, daily_entry
from ohhell.services.games.play import update
from ohhell.services.games.seats import stand_up
from ohhell.services.games.table import Status
from ohhell.services.games.view import GameView
from ohhell.services.identity import NewPlayer, new_player
from ohhell.store import players, seatings
from ohhell.store.players import Player
from ohhell.store.seatings import MyGameRow, Statistics


class Profile(NamedTuple):
    player: Player
    statistics: Statistics
    daily_streak: int


class MyGame(NamedTuple):
    row: MyGameRow
    daily: DailyEntry | None


def create_player(ctx: AppContext, caller: Caller, name: str | None = None) -> NewPlayer:
    new = new_player(ctx, name, caller)
    new.store(ctx.db)
    return new


def profile(ctx: AppContext, player: Player) -> Profile:
    return Profile(player, seatings.statistics(ctx.db, player.id), calendar.streak(ctx, player))


def rename(ctx: AppContext, player: Player, name: str) -> Player:
    players.rename(ctx.db, player.id, name)
    return player._replace(name=name)


def forget(ctx: AppContext, player: Player) -> None:
    """The player is deleted last, so that a call which fails half way can be made again."""

    def leave(view: GameView) -> None:
        if view.seat is not None and not view.table.has_ended:
            stand_up(view.table, view.seat)

    for game_id in seatings.unfinished_games_of(ctx.db, player.id):
        update(ctx, game_id, player, leave, bots_reply=False)  # the worker plays them on
    players.delete(ctx.db, player.id)


def my_games(
    ctx: AppContext, player: Player, statuses: Sequence[Status], before: int | None, limit: int
) -> list[MyGame]:
    rows, now = seatings.games_of(ctx.db, player.id, statuses or list(Status), before, limit), ctx.now()
    return [MyGame(row, daily_entry(row, now)) for row in rows]
