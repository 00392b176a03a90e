"""Anonymous players: a name, tokens and statistics."""

from typing import NamedTuple

from ohhell.services.callers import Caller
from ohhell.services.concurrency import yielding
from ohhell.services.context import AppContext
from ohhell.services.daily import calendar
from ohhell.services.games import seats
from ohhell.services.games.credit import player_results
from ohhell.services.games.play import load, update
from ohhell.services.games.view import GameView
from ohhell.services.identity import NewPlayer, new_player
from ohhell.store import entrants, players, seatings
from ohhell.store.players import Player
from ohhell.store.seatings import Statistics

MAX_RECOUNTED = 500  # games in one request
MAX_TOLD_OF_A_NAME = 20  # games; the rest show it when they are next read


class Profile(NamedTuple):
    player: Player
    statistics: Statistics
    daily_streak: int


def create_player(ctx: AppContext, caller: Caller, name: str | None = None) -> NewPlayer:
    new = new_player(ctx, name, caller)
    new.store(ctx.db)
    return new


def profile(ctx: AppContext, player: Player) -> Profile:
    # Release 0.1.0 credited a bot's play to the player, and only a replay can tell the two apart.
    for game_id in yielding(seatings.games_to_recount(ctx.db, player.id, MAX_RECOUNTED)):
        mine = [
            result for result in player_results(load(ctx, game_id).table) if result.player_id == player.id
        ]
        seatings.record_results(ctx.db, game_id, mine)
    return Profile(player, seatings.statistics(ctx.db, player.id), calendar.streak(ctx, player))


def rename(ctx: AppContext, player: Player, name: str) -> Player:
    def announce(view: GameView) -> None:
        if view.seat is not None and not view.table.has_ended and not seats.is_at_limit(view.table):
            view.table.touch(view.seat)

    if name != player.name:
        players.rename(ctx.db, player.id, name)
        for game_id in seatings.live_games_of(ctx.db, player.id)[:MAX_TOLD_OF_A_NAME]:
            update(ctx, game_id, player, announce, bots_reply=False)
    return player._replace(name=name)


def forget(ctx: AppContext, player: Player) -> None:
    """The player is deleted last, so that a call which fails half way can be made again."""

    def leave(view: GameView) -> None:
        if view.seat is not None and not view.table.has_ended:
            seats.stand_up(view.table, view.seat)

    players.mark_leaving(ctx.db, player.id)  # from here on they can take no seat, so the list below is whole
    for game_id in yielding(seatings.live_games_of(ctx.db, player.id)):
        update(ctx, game_id, player, leave, bots_reply=False)  # the worker plays them on
    entrants.forget_names(ctx.db, player.id)
    players.delete(ctx.db, player.id)
