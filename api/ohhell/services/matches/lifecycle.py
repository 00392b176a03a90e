"""Creating, entering and stopping a match."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from ohhell.game.match.boards import games_per_board
from ohhell.game.rules import Rules
from ohhell.game.seats import By, Kind, Level
from ohhell.services import idempotency, quota
from ohhell.services.callers import Caller
from ohhell.services.context import AppContext
from ohhell.services.errors import Refused, invalid
from ohhell.services.games.bots import play_bots
from ohhell.services.games.occupants import SeatSpec, check_length, fill_seats, one_against_bots
from ohhell.services.games.save import save
from ohhell.services.games.schedule import Lane
from ohhell.services.games.table import Table
from ohhell.services.idempotency import Created
from ohhell.services.identity import NewPlayer, new_id, new_player, new_seed
from ohhell.services.matches.results import wakeup_key
from ohhell.services.matches.standings import MatchView, view_match
from ohhell.services.matches.tables import tables_of
from ohhell.store import entrants, match_games, matches, wakeups
from ohhell.store.database import Sql
from ohhell.store.entrants import Entrant
from ohhell.store.log import Mark
from ohhell.store.matches import Match, MatchStatus
from ohhell.store.players import Player

ABANDONED_AT_ONCE = 256


@dataclass(frozen=True)
class NewMatch:
    rules: Rules
    entrants: Sequence[SeatSpec] | None = None
    level: Level | None = None
    boards: int = 100
    duplicate: bool = True
    shuffle_seats: bool = False
    seed: str | None = None
    turn_seconds: int | None = None


def find(sql: Sql, match_id: str, *, is_arena: bool = False, lock: bool = False) -> Match:
    match = matches.lock(sql, match_id) if lock else matches.find(sql, match_id)
    if match is None or match.is_arena != is_arena:
        hint = f" See /v1/{'matches' if is_arena else 'arenas'}/{match_id}." if match else ""
        raise Refused("not_found", f"There is no {'arena' if is_arena else 'match'} {match_id}.{hint}")
    return match


def create(ctx: AppContext, new: NewMatch, creator: Player | None, caller: Caller) -> MatchView:
    specs = one_against_bots(new.rules.players) if new.entrants is None else new.entrants
    check_length(specs, new.rules.players, "entrants")
    seated, now = fill_seats(ctx, specs, creator, new.level, caller), ctx.now()
    guest = new_player(ctx, None, caller)  # the creator, if the request has no token
    match = Match(
        rules=new.rules,
        status=MatchStatus.WAITING if any(each.kind is Kind.OPEN for each in specs) else MatchStatus.RUNNING,
        id=new_id(),
        seed=new.seed or new_seed(),
        seed_chosen=new.seed is not None,
        boards=new.boards,
        duplicate=new.duplicate,
        shuffle_seats=new.shuffle_seats,
        turn_seconds=new.turn_seconds,
        creator_id=(creator or guest.player).id,
        created_at=now,
        games_total=new.boards * games_per_board(new.rules.players, new.duplicate),
    )
    by_place = [
        Entrant(each.kind, each.level, place, now, each.bot_name, each.player_id)
        for place, each in enumerate(seated.occupants)
    ]
    with ctx.db.transaction() as sql:
        store_new(
            sql, match, by_place, seated.new_players if creator else [*seated.new_players, guest], caller
        )
    wakeups.notify(ctx.db, [Lane.BACKGROUND])
    view = view_match(ctx, match, seated.first_player_id)
    return view._replace(tokens=seated.tokens, creator_token=None if creator else guest.token)


def store_new(
    sql: Sql, match: Match, by_place: Sequence[Entrant], new_players: Sequence[NewPlayer], caller: Caller
) -> None:
    """A match or an arena, within the caller's quota. In a transaction."""
    idempotency.record(sql, caller, match.id, new_players, match.created_at)
    quota.lock(sql, caller)
    quota.check_unattended(sql, caller, match.created_at)
    for each in new_players:
        each.store(sql)
    matches.insert(sql, match, caller.key)
    entrants.insert(sql, match.id, by_place)


def repeat_creation(ctx: AppContext, earlier: Created, creator: Player | None) -> MatchView:
    match, by_place = find(ctx.db, earlier.id), entrants.of_match(ctx.db, earlier.id)
    view = view_match(ctx, match, creator.id if creator else next(iter(earlier.new_players), None))
    tokens = [earlier.token_of(entrant.player_id) for entrant in by_place]
    return view._replace(tokens=tokens, creator_token=earlier.token_of(match.creator_id))


def my_matches(
    ctx: AppContext, player: Player, before: int | None, limit: int
) -> list[tuple[int, MatchView]]:
    """Newest first, each with the number to give as `before` for those that follow."""
    found = matches.of_player(ctx.db, player.id, before, limit)
    return [(number, view_match(ctx, match, player.id)) for number, match in found]


def enter(ctx: AppContext, match_id: str, player: Player, place: int | None) -> None:
    """Take an open place. Someone who has one keeps it."""
    with ctx.db.transaction() as sql:
        match, by_place = find(sql, match_id, lock=True), entrants.of_match(sql, match_id)
        if any(entrant.player_id == player.id for entrant in by_place):
            return
        free = [entrant.place for entrant in by_place if entrant.kind is Kind.OPEN]
        entrants.seat(sql, match_id, _choose_place(match, free, place), player.id)
        if len(free) == 1:
            matches.begin(sql, match_id, ctx.now())
    wakeups.notify(ctx.db, [*(wakeup_key(match_id, each.place) for each in by_place), Lane.BACKGROUND])


def _choose_place(match: Match, free: list[int], wanted: int | None) -> int:
    if wanted is not None and wanted >= match.rules.players:
        raise invalid("entrant", f"This match's places are 0 to {match.rules.players - 1}.")
    if not free:
        raise Refused("table_full", "Every place in this match is taken.")
    if match.ended_at:
        raise Refused("game_over", f"This match is {match.status}.")
    if wanted is not None and wanted not in free:
        raise Refused("seat_taken", f"Place {wanted} is taken. Open places: {', '.join(map(str, free))}.")
    return free[0] if wanted is None else wanted


def stop(ctx: AppContext, match_id: str, player: Player) -> None:
    match, entrant = find(ctx.db, match_id), entrants.of_player(ctx.db, match_id, player.id)
    if entrant is None and player.id != match.creator_id:
        raise Refused("forbidden", "Only an entrant or the creator may stop a match.")
    end(ctx, match, stopped_by=entrant.place if entrant else None)


def stop_as_operator(ctx: AppContext, match_id: str) -> Match:
    """Stop a match or close an arena, whoever made it. Gives it as it was before."""
    match = matches.find(ctx.db, match_id)
    if match is None:
        raise Refused("not_found", f"There is no match or arena {match_id}.")
    end(ctx, match)
    return match


def end(ctx: AppContext, match: Match, stopped_by: int | None = None) -> None:
    """Results so far stay. A game in progress is abandoned, or deleted if no outside entrant has moved in it.

    `save` takes no player's move after the first statement. Calling this again completes a stop that was
    cut short.
    """
    matches.stop(ctx.db, match.id, stopped_by, ctx.now())
    while tables := tables_of(ctx.db, match, match_games.live(ctx.db, match.id, ABANDONED_AT_ONCE)):
        if match.is_arena:  # else holding back bad hands until it closes would keep them out of the ratings
            play_bots(tables, _random_until_the_hand_ends, seconds=math.inf)
        unfinished = [table for table in tables if not table.has_ended]
        for table in unfinished:
            table.apply(Mark.ABANDONED)
        save(ctx, [table for table in tables if match.is_arena or _was_played(table)])
        match_games.delete(ctx.db, [table.row.id for table in unfinished if not _was_played(table)])
    wakeups.notify(ctx.db, [wakeup_key(match.id, each.place) for each in entrants.of_match(ctx.db, match.id)])


def _random_until_the_hand_ends(table: Table) -> Level | None:
    """For the bots' seats too, so that they gain nothing on the others."""
    return None if table.steps and table.steps[-1].hand.is_over else Level.RANDOM


def _was_played(table: Table) -> bool:
    return any(table.log.count_moves(seat, By.PLAYER) for seat in range(len(table.seats)))
