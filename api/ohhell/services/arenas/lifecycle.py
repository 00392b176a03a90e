"""Creating an arena, entering it, removing an entrant and closing it."""

from base64 import b32encode
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from ohhell.game.rules import Rules
from ohhell.game.seats import Kind, Level
from ohhell.services.arenas.standings import ArenaView, Invitation, find_arena, view_arena
from ohhell.services.callers import Caller, IdempotencyKey
from ohhell.services.context import AppContext
from ohhell.services.errors import Refused, invalid
from ohhell.services.games.save import save
from ohhell.services.idempotency import Created
from ohhell.services.identity import hash_token, new_id, new_player, new_seed, secret_bytes, unknown_token
from ohhell.services.matches.lifecycle import end, find, store_new
from ohhell.services.matches.tables import tables_of
from ohhell.services.names import name_key
from ohhell.store import arenas, entrants, match_games, players, queue
from ohhell.store.arenas import Arena
from ohhell.store.database import Sql
from ohhell.store.entrants import Entrant
from ohhell.store.matches import Match, MatchStatus
from ohhell.store.players import Player

MAX_ENTRANTS = 300  # besides the bots, and those removed or forgotten
MAX_PLACES = 1000  # those too
MAX_YEARS = 100


@dataclass(frozen=True)
class NewArena:
    rules: Rules
    name: str = "Arena"
    turn_seconds: int = 10
    bots: Sequence[Level] = (Level.MEDIUM, Level.HARD)
    roster: Sequence[str] | None = None
    ends_at: datetime | None = None


def create(ctx: AppContext, new: NewArena, creator: Player | None, caller: Caller) -> ArenaView:
    now, guest = ctx.now(), new_player(ctx, None, caller)  # the creator, if the request has no token
    if new.ends_at and not now < new.ends_at < now + timedelta(days=366 * MAX_YEARS):
        raise invalid(
            "ends_at", f"Must be in the next {MAX_YEARS} years. It is now {now:%Y-%m-%d %H:%M} in UTC."
        )
    _check_roster(new.roster)
    invitations = _invitations(new, caller.idempotency_key)
    levels = [level for level in Level if level in new.bots or level is Level.HARD]
    by_place = [Entrant(Kind.BOT, level, place, now, level.value) for place, level in enumerate(levels)]
    by_place += [
        Entrant(Kind.OPEN, None, place, now, arena_name=name, code_hash=_hash_code(code))
        for place, (name, code) in enumerate(invitations, start=len(levels))
    ]
    match = Match(
        rules=new.rules,
        status=MatchStatus.RUNNING,
        id=new_id(),
        seed=new_seed(),
        turn_seconds=new.turn_seconds,
        creator_id=(creator or guest.player).id,
        created_at=now,
        is_arena=True,
    )
    with ctx.db.transaction() as sql:
        store_new(sql, match, by_place, [] if creator else [guest], caller)
        arenas.insert(sql, Arena(match.id, new.name, new.roster is not None, new.ends_at))
    view = view_arena(ctx, match.id, None)
    return view._replace(invitations=invitations, creator_token=None if creator else guest.token)


def repeat_creation(ctx: AppContext, earlier: Created, new: NewArena) -> ArenaView:
    view = view_arena(ctx, earlier.id, None)
    creator_token = earlier.token_of(view.match.creator_id)
    return view._replace(invitations=_invitations(new, earlier.key), creator_token=creator_token)


def enter(
    ctx: AppContext,
    arena_id: str,
    player: Player,
    code: str | None = None,
    name: str | None = None,
    restart: bool = False,
) -> None:
    """Someone who has entered keeps their place and their name."""
    with ctx.db.transaction() as sql:
        (arena, match), by_place = find_arena(sql, arena_id, lock=True), entrants.of_match(sql, arena_id)
        mine = next((each for each in by_place if each.player_id == player.id), None)
        _check_running(match)
        if not players.lock(sql, [player.id]):  # they are being forgotten, so no name of theirs may be stored
            raise unknown_token()
        entrant = _invited(by_place, code, mine) if arena.has_roster and (code or not mine) else mine
        if entrant is None:
            _add_entrant(sql, arena_id, by_place, player, name or player.name, ctx.now())
            return
        if entrant.is_removed:
            raise Refused("forbidden", "The creator has removed you from this arena.")
        if restart and entrant.hands:  # else there is nothing to start afresh, or the request was sent again
            arenas.restart(sql, arena_id, entrant.place)
        if mine is None:  # whoever has the code has the place, so that losing a token loses nothing
            entrants.seat(sql, arena_id, entrant.place, player.id)
    if mine is None:
        _take_over_games(ctx, match, entrant.place)


def remove(ctx: AppContext, arena_id: str, player: Player, entrant_id: str) -> None:
    """The entrant's hands no longer count for anyone, and `random` finishes its open games."""
    with ctx.db.transaction() as sql:
        match = find(sql, arena_id, is_arena=True, lock=True)
        _check_creator(match, player, "remove an entrant")
        _check_running(match)
        arenas.remove(sql, arena_id, place_of(sql, arena_id, entrant_id))
        queue.schedule_match(sql, arena_id, ctx.now())


def close(ctx: AppContext, arena_id: str, player: Player) -> None:
    match = find(ctx.db, arena_id, is_arena=True)
    _check_creator(match, player, "close it")
    end(ctx, match)


def place_of(sql: Sql, arena_id: str, player_id: str) -> int:
    entrant = entrants.of_player(sql, arena_id, player_id)
    if entrant is None:
        raise Refused("not_found", f"The player {player_id} has not entered this arena.")
    return entrant.place


def _check_creator(match: Match, player: Player, action: str) -> None:
    if player.id != match.creator_id:
        raise Refused("forbidden", f"Only the arena's creator may {action}.")


def _check_running(match: Match) -> None:
    if match.ended_at:
        raise Refused("game_over", "This arena is closed.")


def _check_roster(roster: Sequence[str] | None) -> None:
    if roster is not None and not roster:
        raise invalid("roster", "Must have a name or more. Leave it out to let anyone enter.")
    seen = {level.value: f"the built-in bot {level}" for level in Level}
    for index, name in enumerate(roster or ()):
        if (key := name_key(name)) in seen:
            raise invalid(f"roster[{index}]", f'Names must differ, and "{name}" is also {seen[key]}.')
        seen[key] = f"at roster[{index}]"


def _invited(by_place: Sequence[Entrant], code: str | None, mine: Entrant | None) -> Entrant:
    if code is None:
        raise Refused("forbidden", "This arena has a roster. Send the code that its creator gave you.")
    code_hash = _hash_code(code)
    invited = next((each for each in by_place if each.code_hash == code_hash and not each.is_removed), None)
    if invited is None:
        raise Refused("forbidden", "That code is not one of this arena's. Ask its creator for yours.")
    if mine and mine.place != invited.place:
        raise Refused("seat_taken", f"You have entered this arena already, as {mine.name}.")
    return invited


def _take_over_games(ctx: AppContext, match: Match, place: int) -> None:
    """Save an entrant's open games at a new version, so that their turns are found under its new player."""
    rows = match_games.live_of_entrant(ctx.db, match.id, place)
    while tables := [table for table in tables_of(ctx.db, match, rows) if not table.has_ended]:
        for table in tables:
            table.announce_seat(table.row.entrant_places.index(place))
        conflicts = {table.row.id for table in tables} - save(ctx, tables)
        rows = match_games.by_id(ctx.db, match.id, conflicts)


def _add_entrant(
    sql: Sql, arena_id: str, by_place: Sequence[Entrant], player: Player, name: str, now: datetime
) -> None:
    # A forgotten player that never asked for a turn is in no game, so its place can be used again.
    unused = (
        each.place for each in by_place if each.has_gone and not each.arena_name and not each.turn_limit
    )
    place = next(unused, len(by_place))
    if sum(each.holds_its_name for each in by_place) >= MAX_ENTRANTS or place >= MAX_PLACES:
        limits = f"{MAX_ENTRANTS} entrants, or {MAX_PLACES} with those who have gone"
        raise Refused("table_full", f"This arena has its limit of {limits}.")
    name_hash = hash_token(f"{arena_id}:{name_key(name)}")
    namesakes = [each for each in by_place if each.name_hash == name_hash]
    if name_key(name) in set(Level) or any(each.holds_its_name for each in namesakes):
        raise Refused("name_taken", f'"{name}" is taken in this arena. Enter under another name.')
    restarts = max((each.restarts + bool(each.hands) for each in namesakes), default=0)
    new = Entrant(Kind.PLAYER, None, place, now, "", player.id, name, name_hash, restarts=restarts)
    arenas.delete_entrant(sql, arena_id, place)
    entrants.insert(sql, arena_id, [new])


def _invitations(new: NewArena, key: IdempotencyKey | None) -> list[Invitation]:
    """A code has 60 bits, and is short enough to copy from a slip of paper."""
    return [
        Invitation(name, b32encode(secret_bytes(key, f"invitation:{name}")).decode().lower()[:12])
        for name in new.roster or ()
    ]


def _hash_code(code: str) -> bytes:
    return hash_token(code.strip().lower())
