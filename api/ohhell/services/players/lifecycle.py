"""Creating, reading, renaming and forgetting a player."""

from ohhell.services import idempotency
from ohhell.services.context import AppContext
from ohhell.services.daily import calendar
from ohhell.services.errors import invalid
from ohhell.services.games import seats
from ohhell.services.games.play import update
from ohhell.services.games.view import GameView
from ohhell.services.idempotency import Created
from ohhell.services.identity import NewPlayer, new_player
from ohhell.services.limits.callers import Caller
from ohhell.services.limits.concurrency import yielding
from ohhell.services.responses import Fields, pick
from ohhell.store import entrants, player_games, players
from ohhell.store.players import Player

MAX_GAMES_NOTIFIED_OF_RENAME = 20  # the rest show the new name when they are next read


def create_player(ctx: AppContext, caller: Caller, name: str | None = None) -> Fields:
    new = new_player(ctx, name, caller)
    with ctx.db.transaction() as tx:
        idempotency.record(tx, caller, new.player.id, [new], ctx.now())
        new.store(tx)
    return _with_token(new)


def repeat_creation(earlier: Created) -> Fields:
    if earlier.id not in earlier.new_players:
        detail = "That Idempotency-Key created a player whose token has since been revoked."
        raise invalid("Idempotency-Key", detail, "key_reused")
    return _with_token(earlier.new_players[earlier.id])


def _with_token(new: NewPlayer) -> Fields:
    return pick(new.player, "id", "name") | {"token": new.token}


def profile(ctx: AppContext, player: Player) -> Fields:
    return {
        **pick(player, "id", "name", "created_at"),
        **pick(player_games.statistics(ctx.db, player.id), "games", "wins", "exact_rate"),
        "daily_streak": calendar.streak(ctx, player),
    }


def rename(ctx: AppContext, player: Player, name: str) -> Player:
    def announce(view: GameView) -> None:
        if (
            view.seat is not None
            and not view.table.has_ended
            and not seats.seat_changes_exhausted(view.table)
        ):
            view.table.announce_seat(view.seat)

    if name != player.name:
        players.rename(ctx.db, player.id, name)
        latest = player_games.live_games_of(ctx.db, player.id)[:MAX_GAMES_NOTIFIED_OF_RENAME]
        for game_id in reversed(latest):  # oldest first, so that they keep their order in the player's list
            update(ctx, game_id, player, announce, bots_reply=False)
    return player._replace(name=name)


def forget(ctx: AppContext, player: Player) -> None:
    """The player is deleted last, so that a call which fails half way can be made again."""

    def leave(view: GameView) -> None:
        if view.seat is not None and not view.table.has_ended:
            seats.stand_up(view.table, view.seat)

    players.mark_leaving(ctx.db, player.id)  # from here on they can take no seat, so the list below is whole
    for game_id in yielding(player_games.live_games_of(ctx.db, player.id)):
        update(ctx, game_id, player, leave, bots_reply=False)  # the worker plays them on
    with ctx.db.transaction() as tx:
        entrants.forget_names(tx, player.id)
        players.delete(tx, player.id)
