"""An arena with its ranking. Reading it costs by the entrants, and not by the games that they have played."""

from collections.abc import Sequence
from typing import NamedTuple

from ohhell.game.seats import Level
from ohhell.services.arenas import ratings, seating
from ohhell.services.arenas.ratings import Rating
from ohhell.services.context import AppContext
from ohhell.services.daily.leaderboard import HIDDEN_NAME
from ohhell.services.errors import Refused
from ohhell.services.matches.lifecycle import find
from ohhell.store import arenas, entrants
from ohhell.store.arenas import Arena
from ohhell.store.database import Sql
from ohhell.store.entrants import Entrant
from ohhell.store.matches import Match


class ArenaStanding(NamedTuple):
    entrant: Entrant
    rank: int | None
    rating: Rating
    present: bool

    @property
    def name(self) -> str | None:
        return HIDDEN_NAME if self.entrant.is_hidden else self.entrant.name

    @property
    def exact_rate(self) -> float | None:
        return self.entrant.exact_bids / self.entrant.hands if self.entrant.hands else None


class Invitation(NamedTuple):
    name: str
    code: str


class ArenaView(NamedTuple):
    arena: Arena
    match: Match
    standings: list[ArenaStanding]  # the best first, and those with no rating last
    bots: list[Level]
    you: int | None
    invitations: Sequence[Invitation] = ()
    creator_token: str | None = None

    @property
    def status(self) -> str:
        return "closed" if self.match.ended_at else "running"


def find_arena(sql: Sql, arena_id: str, *, lock: bool = False) -> tuple[Arena, Match]:
    match, arena = find(sql, arena_id, is_arena=True, lock=lock), arenas.find(sql, arena_id)
    if arena is None:  # it was pruned this moment
        raise Refused("not_found", f"There is no arena {arena_id}.")
    return arena, match


def view_arena(ctx: AppContext, arena_id: str, player_id: str | None) -> ArenaView:
    (arena, match), now = find_arena(ctx.db, arena_id), ctx.now()
    listed = {each.place: each for each in entrants.of_match(ctx.db, arena_id) if _is_listed(each)}
    hard = next(each.place for each in listed.values() if each.level is Level.HARD)
    fitted = ratings.fit(arenas.pairs(ctx.db, arena_id), hard, match.rules.players)
    ranked = sorted(fitted.keys() & listed, key=lambda place: (-(fitted[place].value or 0), place))
    ranks = {place: rank for rank, place in enumerate(ranked, start=1)}
    standings = [
        ArenaStanding(
            listed[place],
            ranks.get(place),
            fitted.get(place, Rating()),
            present=not match.ended_at and seating.is_present(listed[place], match.turn_seconds or 0, now),
        )
        for place in [*ranked, *(place for place in listed if place not in fitted)]
    ]
    you = next((each.place for each in listed.values() if player_id and each.player_id == player_id), None)
    return ArenaView(arena, match, standings, [each.level for each in listed.values() if each.level], you)


def _is_listed(entrant: Entrant) -> bool:
    """A forgotten player keeps its row only if it has played."""
    return not entrant.is_removed and bool(entrant.level or entrant.holds_its_name or entrant.hands)
