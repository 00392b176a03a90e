"""Finding a table with strangers: the public games that are waiting, and a seat at the oldest."""

from datetime import datetime, timedelta

from ohhell.game.rules import Rules
from ohhell.game.seats import By
from ohhell.services.casual.create import NewGame, set_up
from ohhell.services.context import AppContext
from ohhell.services.games.create import create
from ohhell.services.games.play import MAX_TRIES, load, too_busy
from ohhell.services.games.save import save
from ohhell.services.games.seats import seat_changes_exhausted, sit_down
from ohhell.services.games.table_seats import TableSeats
from ohhell.services.games.view import GameView
from ohhell.services.limits.callers import Caller
from ohhell.services.public.create import app_of, with_defaults
from ohhell.services.public.kind import DEFAULT_FILL_SECONDS, DEFAULT_TURN_SECONDS, PublicKind
from ohhell.services.responses import Cursor, Listed, pick
from ohhell.store import lobby
from ohhell.store.lobby import Terms
from ohhell.store.players import Player
from ohhell.store.transaction import Transaction


def list_waiting(
    ctx: AppContext, player: Player | None, caller: Caller, limit: int, cursor: Cursor = (0,)
) -> Listed:
    for number, names, hidden, row in lobby.page(ctx.db, app_of(player, caller), cursor[0], limit):
        fields = pick(row, "id", "rules", "turn_seconds", "fill_at", "created_at")
        yield (number,), fields | {"seats": TableSeats(row, names, hidden).seat_views()}


def take_seat(
    ctx: AppContext,
    player: Player,
    caller: Caller,
    rules: Rules,
    turn_seconds: int = DEFAULT_TURN_SECONDS,
    fill_seconds: int = DEFAULT_FILL_SECONDS,
) -> GameView:
    """Seat the player at the oldest game with these rules and this clock, or at a new one."""
    terms = Terms(player.app_id, rules, turn_seconds)
    # Requests on the same terms all want the same seat, so each process lets in one of them at a time.
    with ctx.db.queue_for(terms.hash):
        for _ in range(MAX_TRIES):
            if view := _try_to_sit(ctx, player, caller, terms, fill_seconds):
                return view
    raise too_busy()


def _try_to_sit(
    ctx: AppContext, player: Player, caller: Caller, terms: Terms, fill_seconds: int
) -> GameView | None:
    """None if another request came first."""
    my_games = lobby.games_of(ctx.db, player.id, terms)
    view = next(filter(_has_yet_to_move, (load(ctx, game_id, player) for game_id in my_games)), None)
    if view is None and (oldest := lobby.oldest(ctx.db, terms)):
        view = load(ctx, oldest, player)

    def require_no_change(tx: Transaction) -> None:
        lobby.lock(tx, terms)
        lobby.require_no_other_games(tx, player.id, terms, my_games)
        if view is None:
            lobby.require_no_room(tx, terms)

    if view is None:
        new = with_defaults(NewGame(terms.rules, turn_seconds=terms.turn_seconds, fill_seconds=fill_seconds))
        table, _ = set_up(ctx, PublicKind(terms.app_id), new, player, caller)
        is_stored = create(ctx, [table], caller=caller, also=require_no_change)
        return GameView(table, player.id, ctx.now()) if is_stored else None

    table = view.table
    if table.has_ended or (view.seat is None and not table.free_seats):
        return None
    sit_down(table, player, None)
    _fill_by(view, view.now + timedelta(seconds=fill_seconds))
    if not table.steps:
        return view
    # Bots that are on turn are left to the worker, so as not to hold up the queue.
    is_stored = save(ctx, [table], requested_by=None if player.via_app else player.id, also=require_no_change)
    return view if is_stored else None


def _fill_by(view: GameView, time: datetime) -> None:
    """Bring `fill_at` forward to `time`, so that the viewer waits no longer than they asked to."""
    table = view.table
    if table.is_dealt or (table.fill_at and table.fill_at <= time):
        return
    if not table.steps:  # they had their seat already, so the new time needs a version of its own
        if seat_changes_exhausted(table):
            return
        table.announce_seat(view.require_seat())
    table.row.fill_at = time


def _has_yet_to_move(view: GameView) -> bool:
    """True after the deal too, so that a repeat of the request that took the last seat takes no other."""
    table, seat = view.table, view.seat
    if seat is None or table.has_ended:
        return False
    return table.seats[seat].is_active and not table.log.count_moves(seat, By.PLAYER)
