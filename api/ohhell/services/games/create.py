"""Creating games. Every kind goes through `create`: plain, a Daily, a rematch, or one of a match's."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from ohhell.game.cards import Move
from ohhell.game.deal import ChosenDeal, draw_first_dealer
from ohhell.game.described import check_chosen_deals
from ohhell.game.errors import IllegalMove
from ohhell.game.rules import Rules
from ohhell.game.seats import By, Kind, Level
from ohhell.services import idempotency, quota
from ohhell.services.callers import UNLIMITED, Caller
from ohhell.services.concurrency import yielding
from ohhell.services.context import AppContext
from ohhell.services.errors import invalid
from ohhell.services.games.bots import REQUEST_SECONDS, play_bots, quick_bot_level
from ohhell.services.games.occupants import Occupant, SeatSpec, check_length, fill_seats, one_against_bots
from ohhell.services.games.play import load
from ohhell.services.games.save import WriteConflict, save
from ohhell.services.games.table import Table
from ohhell.services.games.view import GameView
from ohhell.services.idempotency import Created
from ohhell.services.identity import NewPlayer, new_id, new_seed
from ohhell.store.database import Sql
from ohhell.store.games import DEFAULT_ABSENT_SECONDS, GameRow
from ohhell.store.log import FORMAT, FORMAT_WITH_CHOSEN_DEALS, Log, Seat
from ohhell.store.players import Player


@dataclass(frozen=True)
class NewGame:
    rules: Rules
    level: Level | None = None
    seats: Sequence[SeatSpec] | None = None
    seed: str | None = None
    first_dealer: int | None = None
    auto_bots: bool = True
    turn_seconds: int | None = None
    absent_seconds: int = DEFAULT_ABSENT_SECONDS
    practice: bool = False
    deals: Sequence[ChosenDeal] = ()
    moves: Sequence[Move] = ()


def create_game(ctx: AppContext, new: NewGame, creator: Player | None, caller: Caller) -> GameView:
    """A game as a client asked for it. Gives it as its first player sees it."""
    players = new.rules.players
    specs = one_against_bots(players) if new.seats is None else new.seats
    check_length(specs, players, "seats")
    if new.first_dealer is not None and new.first_dealer >= players:
        raise invalid(
            "first_dealer", f"With {players} players the seats are 0 to {players - 1}.", "out_of_range"
        )
    check_chosen_deals(new.rules, new.deals)
    practice = new.practice or bool(new.deals or new.moves)
    seated = fill_seats(ctx, specs, creator, new.level, caller)
    table = new_table(
        new.rules,
        seated.occupants,
        new.seed or new_seed(),
        ctx.now(),
        first_dealer=new.first_dealer,
        seed_is_public=practice or new.seed is not None,
        auto_bots=new.auto_bots,
        turn_seconds=new.turn_seconds,
        absent_seconds=new.absent_seconds,
        practice=practice,
        deals=tuple(new.deals),
    )
    _make_past_moves(table, new.moves)
    create(ctx, [table], caller=caller, new_players=seated.new_players)
    return GameView(table, seated.first_player_id, ctx.now(), tokens=seated.tokens)


def repeat_creation(ctx: AppContext, earlier: Created, creator: Player | None) -> GameView:
    """What an earlier request with the same idempotency key created, as its first player sees it now."""
    table = load(ctx, earlier.id).table
    first = next(iter(table.row.player_ids), None)
    viewer = creator.id if creator else first if first in earlier.new_players else None
    tokens = [earlier.token_of(table.player_id(seat)) for seat in range(len(table.seats))]
    return GameView(table, viewer, ctx.now(), tokens=tokens)


def _make_past_moves(table: Table, moves: Sequence[Move]) -> None:
    if moves and not table.is_dealt:
        raise invalid("moves", "No move can have been made while a seat is open.", "conflict")
    for index, move in yielding(enumerate(moves)):
        try:
            table.make(move, By.BOT if table.seats[table.game.hand.turn].kind is Kind.BOT else By.PLAYER)
        except IllegalMove as refusal:
            whose = "" if table.turn is None else f", for seat {table.turn} in hand {table.game.hand.number}"
            raise invalid(f"moves[{index}]", f"moves[{index}]{whose}: {refusal}", refusal.code) from None


def new_table(
    rules: Rules,
    occupants: Sequence[Occupant],
    seed: str,
    now: datetime,
    first_dealer: int | None = None,
    **columns: Any,
) -> Table:
    """A table at its first version, to be given to `create`. `columns` are more fields of its row."""
    names = {each.player_id: each.player_name for each in occupants if each.player_id}
    indexes: dict[str | None, int] = {player_id: index for index, player_id in enumerate(names)}
    seats = [Seat(each.kind, each.level, indexes.get(each.player_id)) for each in occupants]
    hidden = [each.player_id for each in occupants if each.player_id and each.is_hidden]
    row = GameRow(
        rules=rules,
        id=new_id(),
        seed=seed,
        first_dealer=draw_first_dealer(seed, rules.players) if first_dealer is None else first_dealer,
        log=Log.begin(seats, FORMAT_WITH_CHOSEN_DEALS if columns.get("deals") else FORMAT).data,
        player_ids=list(names),
        bot_names=[each.bot_name for each in occupants],
        scores=[0] * rules.players,
        created_at=now,
        updated_at=now,
        **columns,
    )
    return Table(row, list(names.values()), hidden, is_new=True)


def create(
    ctx: AppContext,
    tables: Sequence[Table],
    *,
    caller: Caller = UNLIMITED,
    new_players: Sequence[NewPlayer] = (),
    precondition: Callable[[Sql], bool] = lambda sql: True,
    rematch_of: Table | None = None,
    bot_seconds: float = REQUEST_SECONDS,
) -> bool:
    """Let quick bots open the play, and store the tables and their new players, within the caller's quota.

    It is one transaction. It stores nothing, and gives False, if a racing request came first: either
    `precondition` gives False, or the game `rematch_of` has changed since it was read.
    """

    def check_quota(sql: Sql) -> None:
        quota.check_games(sql, caller, ctx.now())
        if any(
            table.row.auto_bots and all(seat.kind is Kind.BOT for seat in table.seats) for table in tables
        ):
            quota.check_unattended(sql, caller, ctx.now())

    def before_writing(sql: Sql) -> None:
        idempotency.record(sql, caller, tables[0].row.id, new_players, ctx.now())
        quota.lock(sql, caller)
        check_quota(sql)
        if not precondition(sql):
            raise WriteConflict

    check_quota(ctx.db)  # already now, so that a refusal costs no bot's move
    play_bots(tables, quick_bot_level, seconds=bot_seconds)
    for table in tables:
        table.row.queued_by = caller.key
    creator = next(iter(tables[0].players.values()), None)
    to_save = [rematch_of, *tables] if rematch_of else tables
    return bool(
        save(ctx, to_save, new_players=new_players, requested_by=creator, before_writing=before_writing)
    )
