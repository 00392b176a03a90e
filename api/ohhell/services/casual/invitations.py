"""Holding a new game's seats for the players whom its creator invites."""

from collections.abc import Sequence

from ohhell.services.context import AppContext
from ohhell.services.errors import Refused, invalid
from ohhell.services.games.occupants import SeatSpec
from ohhell.services.games.table import Table
from ohhell.services.limits.callers import Caller
from ohhell.store import player_games, players
from ohhell.store.players import Player


def invite(
    ctx: AppContext, table: Table, specs: Sequence[SeatSpec], creator: Player | None, caller: Caller
) -> None:
    ids = {seat: spec.held_for_id for seat, spec in enumerate(specs) if spec.held_for_id}
    for seat, player_id in ids.items():
        field = f"seats[{seat}].held_for_id"
        if player_id in table.row.player_ids:
            raise invalid(field, f"{field}: That player has another seat at this table.", "conflict")
        # An unknown id gets the same answer, so that nobody learns which ids exist.
        invited = players.by_id(ctx.db, player_id)
        if invited is None or not _may_invite(ctx, creator, caller, invited):
            raise Refused(
                "forbidden",
                f"{field}: You can invite only a player of your app, or one with whom you have finished a "
                "game. Send anyone else the game's id.",
            )
        if invited.banned:
            raise Refused("forbidden", f"{field}: That player's app has banned them.")
        table.hold(seat, invited)


def _may_invite(ctx: AppContext, creator: Player | None, caller: Caller, invited: Player) -> bool:
    if invited.app_id and invited.app_id in (caller.app_id, creator and creator.app_id):
        return True
    return creator is not None and player_games.have_finished_a_game(ctx.db, creator.id, invited.id)
