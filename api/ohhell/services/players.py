"""Anonymous players: a name, tokens and statistics."""

from typing import NamedTuple

from ohhell.services import idempotency
from ohhell.services.callers import Caller
from ohhell.services.concurrency import yielding
from ohhell.services.context import AppContext
from ohhell.services.daily import calendar
from ohhell.services.errors import Refused, invalid
from ohhell.services.games import seats
from ohhell.services.games.play import load, update
from ohhell.services.games.player_stats import player_results
from ohhell.services.games.view import GameView
from ohhell.services.idempotency import Created
from ohhell.services.identity import NewPlayer, hash_token, new_player, new_token, unknown_token
from ohhell.store import entrants, player_games, players
from ohhell.store.database import Sql
from ohhell.store.player_games import Statistics
from ohhell.store.players import Player

MAX_TOKENS = 20
MAX_RECOUNTED = 500  # games in one request
MAX_GAMES_NOTIFIED_OF_RENAME = 20  # games; the rest show it when they are next read


class Profile(NamedTuple):
    player: Player
    statistics: Statistics
    daily_streak: int


def create_player(ctx: AppContext, caller: Caller, name: str | None = None) -> NewPlayer:
    new = new_player(ctx, name, caller)
    with ctx.db.transaction() as sql:
        idempotency.record(sql, caller, new.player.id, [new], ctx.now())
        new.store(sql)
    return new


def repeat_creation(earlier: Created) -> NewPlayer:
    if earlier.id not in earlier.new_players:
        detail = "That Idempotency-Key created a player whose token has since been revoked."
        raise invalid("Idempotency-Key", detail, "key_reused")
    return earlier.new_players[earlier.id]


def add_token(ctx: AppContext, player: Player, sent: str) -> str:
    token = new_token()
    with ctx.db.transaction() as sql:
        if len(_lock_tokens(sql, player, sent)) >= MAX_TOKENS:
            detail = f"You have the limit of {MAX_TOKENS} tokens. Revoke the others first."
            raise Refused("forbidden", detail)
        players.add_token(sql, player.id, hash_token(token))
    return token


def revoke_other_tokens(ctx: AppContext, player: Player, sent: str) -> None:
    with ctx.db.transaction() as sql:
        _lock_tokens(sql, player, sent)
        players.keep_only_token(sql, player.id, hash_token(sent))


def _lock_tokens(sql: Sql, player: Player, sent: str) -> list[bytes]:
    """The token is checked again under the lock, so that one which has just been revoked can do nothing."""
    hashes = players.lock_tokens(sql, player.id)
    if hash_token(sent) not in hashes:
        raise unknown_token()
    return hashes


def profile(ctx: AppContext, player: Player) -> Profile:
    # Release 0.1.0 credited a bot's play to the player, and only a replay can tell the two apart.
    for game_id in yielding(player_games.games_to_recount(ctx.db, player.id, MAX_RECOUNTED)):
        mine = [
            result for result in player_results(load(ctx, game_id).table) if result.player_id == player.id
        ]
        player_games.record_results(ctx.db, game_id, mine)
    return Profile(player, player_games.statistics(ctx.db, player.id), calendar.streak(ctx, player))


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
        for game_id in reversed(latest):  # each counts as changed, and this keeps their order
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
    entrants.forget_names(ctx.db, player.id)
    players.delete(ctx.db, player.id)
