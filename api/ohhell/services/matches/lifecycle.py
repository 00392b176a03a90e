"""Creating, entering and stopping a match."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ohhell.game.rules import Rules
from ohhell.game.seats import Kind, Level
from ohhell.services import saving
from ohhell.services.errors import Refused, invalid
from ohhell.services.house import House
from ohhell.services.identity import identify, new_id, new_seed, newcomer, require_player
from ohhell.services.lineup import Wanted, check_length, line_up, one_against_bots
from ohhell.services.matches.boards import table_of
from ohhell.services.quota import check_room_for_unattended
from ohhell.services.schedule import Lane
from ohhell.store import games, match_games, matches, wakeups
from ohhell.store.database import Sql
from ohhell.store.log import Mark
from ohhell.store.matches import Entrant, Match, MatchStatus


@dataclass(frozen=True)
class NewMatch:
    rules: Rules
    entrants: Sequence[Wanted] | None = None
    level: Level | None = None
    boards: int = 100
    duplicate: bool = True
    seed: str | None = None
    turn_seconds: int | None = None


class Created(NamedTuple):
    match: Match
    tokens: list[str | None]
    creator_token: str | None


def find(sql: Sql, match_id: str) -> Match:
    match = matches.find(sql, match_id)
    if match is None:
        raise Refused("not_found", f"There is no match {match_id}.")
    return match


def create(house: House, token: str | None, new: NewMatch, caller: str | None) -> Created:
    wanted = one_against_bots(new.rules.players) if new.entrants is None else new.entrants
    check_length(wanted, new.rules.players, "entrants")
    known = identify(house, token)
    check_room_for_unattended(house, caller)
    lineup, now = line_up(house, wanted, known, new.level), house.now()
    stranger = newcomer(house, None)
    match = Match(
        entrants=[Entrant(*sitter, asked_at=now) for sitter in lineup.sitters],
        rules=new.rules,
        status=MatchStatus.WAITING if any(each.kind is Kind.OPEN for each in wanted) else MatchStatus.RUNNING,
        id=new_id(),
        seed=new.seed or new_seed(),
        seed_chosen=new.seed is not None,
        boards=new.boards,
        duplicate=new.duplicate,
        turn_seconds=new.turn_seconds,
        creator_id=(known or stranger.player).id,
        created_at=now,
        games_total=new.boards * (new.rules.players if new.duplicate else 1),
    )
    with house.db.transaction() as sql:
        lineup.store_newcomers(sql)
        if known is None:
            stranger.store(sql)
        matches.insert(sql, match, caller)
    wakeups.notify(house.db, [Lane.BACKGROUND])
    return Created(match, lineup.tokens, None if known else stranger.token)


def enter(house: House, match_id: str, token: str | None, place: int | None) -> None:
    """Take an open place. Someone who has one keeps it."""
    player = require_player(house, token)
    with house.db.transaction() as sql:
        matches.lock(sql, match_id)
        match = find(sql, match_id)
        if match.place_of(player.id) is not None:
            return
        free = [at for at, entrant in enumerate(match.entrants) if entrant.kind is Kind.OPEN]
        place = _choose_place(match, free, place)
        matches.seat_entrant(sql, match_id, place, player.id)
        if len(free) == 1:
            matches.begin(sql, match_id, house.now())
    wakeups.notify(house.db, [match_id])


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


def stop(house: House, match_id: str, token: str | None) -> None:
    """Results so far stay; the games in progress are abandoned."""
    player, now = require_player(house, token), house.now()
    with house.db.transaction() as sql:
        matches.lock(sql, match_id)
        match = find(sql, match_id)
        if player.id != match.creator_id and match.place_of(player.id) is None:
            raise Refused("forbidden", "Only an entrant or the creator may stop a match.")
        if match.ended_at:
            return
        tables = [table_of(match, row) for row in match_games.live(sql, match_id)]
        for table in tables:
            table.apply(Mark.ABANDONED)
        writes = [saving.prepare(table, now) for table in tables]
        watched = games.update_all(sql, writes)
        matches.stop(sql, match_id, now)
    saving.announce(house, writes, watched, also=[match_id])
