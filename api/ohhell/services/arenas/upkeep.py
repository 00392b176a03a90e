"""What the worker does for an arena besides moving: it bounds its storage, and closes it on time."""

from datetime import UTC, datetime

from ohhell.services.arenas.standings import find_arena
from ohhell.services.context import AppContext
from ohhell.services.matches.lifecycle import end
from ohhell.store import match_games
from ohhell.store.matches import Match

GAMES_KEPT = 10_000  # the last dealt. The ratings keep every hand.
NEVER = datetime(9000, 1, 1, tzinfo=UTC)  # a due time that dealing a game brings forward


def maintain(ctx: AppContext, match: Match, due_at: datetime) -> datetime:
    """Gives when the worker should look again. `due_at` is when it would for a match."""
    arena, match = find_arena(ctx.db, match.id)
    if arena.ends_at and arena.ends_at <= ctx.now():
        end(ctx, match)
    if match.games_opened > GAMES_KEPT:
        match_games.delete_ended(ctx.db, match.id, last_board=match.games_opened - GAMES_KEPT)
    is_idle = match.games_done == match.games_opened
    return min(NEVER if is_idle else due_at, arena.ends_at or NEVER)
