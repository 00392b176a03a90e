"""Creating, entering and stopping a match."""

from collections.abc import Sequence
from dataclasses import dataclass

from ohhell.game.rules import Rules
from ohhell.game.seats import Kind, Level
from ohhell.services import quota
from ohhell.services.callers import Caller
from ohhell.services.context import AppContext
from ohhell.services.errors import Refused, invalid
from ohhell.services.games.occupants import SeatSpec, check_length, fill_seats, one_against_bots
from ohhell.services.games.save import save
from ohhell.services.games.schedule import Lane
from ohhell.services.identity import new_id, new_player, new_seed
from ohhell.services.matches.boards import table_of
from ohhell.services.matches.standings import MatchView, view_match
from ohhell.store import match_games, matches, wakeups
from ohhell.store.database import Sql
from ohhell.store.log import Mark
from ohhell.store.matches import Entrant, Match, MatchStatus
from ohhell.store.players import Player


@dataclass(frozen=True)
class NewMatch:
    rules: Rules
    entrants: Sequence[SeatSpec] | None = None
    level: Level | None = None
    boards: int = 100
    duplicate: bool = True
    seed: str | None = None
    turn_seconds: int | None = None


def find(sql: Sql, match_id: str) -> Match:
    match = matches.find(sql, match_id)
    if match is None:
        raise Refused("not_found", f"There is no match {match_id}.")
    return match


def create(ctx: AppContext, new: NewMatch, creator: Player | None, caller: Caller) -> MatchView:
    specs = one_against_bots(new.rules.players) if new.entrants is None else new.entrants
    check_length(specs, new.rules.players, "entrants")
    seated, now = fill_seats(ctx, specs, creator, new.level, caller), ctx.now()
    guest = new_player(ctx, None, caller)  # the creator, if the request has no token
    match = Match(
        entrants=[Entrant(*occupant[:5], asked_at=now) for occupant in seated.occupants],
        rules=new.rules,
        status=MatchStatus.WAITING if any(each.kind is Kind.OPEN for each in specs) else MatchStatus.RUNNING,
        id=new_id(),
        seed=new.seed or new_seed(),
        seed_chosen=new.seed is not None,
        boards=new.boards,
        duplicate=new.duplicate,
        turn_seconds=new.turn_seconds,
        creator_id=(creator or guest.player).id,
        created_at=now,
        games_total=new.boards * (new.rules.players if new.duplicate else 1),
    )
    with ctx.db.transaction() as sql:
        quota.lock(sql, caller)
        quota.check_unattended(sql, caller, now)
        for each in seated.new_players if creator else [*seated.new_players, guest]:
            each.store(sql)
        matches.insert(sql, match, caller.key)
    wakeups.notify(ctx.db, [Lane.BACKGROUND])
    view = view_match(ctx, match, seated.first_player_id)
    return view._replace(tokens=seated.tokens, creator_token=None if creator else guest.token)


def enter(ctx: AppContext, match_id: str, player: Player, place: int | None) -> None:
    """Take an open place. Someone who has one keeps it."""
    with ctx.db.transaction() as sql:
        matches.lock(sql, match_id)
        match = find(sql, match_id)
        if match.place_of(player.id) is not None:
            return
        free = [at for at, entrant in enumerate(match.entrants) if entrant.kind is Kind.OPEN]
        place = _choose_place(match, free, place)
        matches.seat_entrant(sql, match_id, place, player.id)
        if len(free) == 1:
            matches.begin(sql, match_id, ctx.now())
    wakeups.notify(ctx.db, [match_id, Lane.BACKGROUND])


def _choose_place(match: Match, free: list[int], wanted: int | None) -> int:
    if wanted is not None and wanted >= len(match.entrants):
        raise invalid("entrant", f"This match's places are 0 to {len(match.entrants) - 1}.")
    if not free:
        raise Refused("table_full", "Every place in this match is taken.")
    if match.ended_at:
        raise Refused("game_over", f"This match is {match.status}.")
    if wanted is not None and wanted not in free:
        raise Refused("seat_taken", f"Place {wanted} is taken. Open places: {', '.join(map(str, free))}.")
    return free[0] if wanted is None else wanted


def stop(ctx: AppContext, match_id: str, player: Player) -> None:
    """Results so far stay; the games in progress are abandoned."""
    match = find(ctx.db, match_id)
    if player.id != match.creator_id and match.place_of(player.id) is None:
        raise Refused("forbidden", "Only an entrant or the creator may stop a match.")
    matches.stop(ctx.db, match_id, ctx.now())
    # No game is opened from here on. Asking again completes a stop that was cut short.
    while tables := [table_of(match, row) for row in match_games.live(ctx.db, match_id)]:
        for table in tables:
            table.apply(Mark.ABANDONED)
        save(ctx, tables)
    wakeups.notify(ctx.db, [match_id])
