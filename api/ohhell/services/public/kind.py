"""A public game. It is in the lobby while it waits, and no player at it has any power over another."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from ohhell.services.casual.kind import CasualKind
from ohhell.services.errors import Refused
from ohhell.services.games.table import Status, Table
from ohhell.services.games.table_seats import OPEN_SEAT
from ohhell.services.responses import Fields
from ohhell.store import lobby
from ohhell.store.lobby import Terms
from ohhell.store.players import Player
from ohhell.store.transaction import Transaction

DEFAULT_TURN_SECONDS = 30
DEFAULT_FILL_SECONDS = 30


class PublicKind(CasualKind):
    name = "public"

    has_host = False
    allows_absence = False

    def __init__(self, app_id: str | None = None) -> None:
        """A new game goes into the lobby of that app's players."""
        self._app_id = app_id

    def details(self, table: Table, now: datetime) -> Fields:
        return {"public": True}

    def kind_of_rematch(self, asked_by: Player) -> "PublicKind":
        return PublicKind(asked_by.app_id)

    def rematch_fill_at(self, table: Table, now: datetime) -> datetime:
        """Strangers seldom all come back. They get as long to answer as they had for a move."""
        return now + timedelta(seconds=max(DEFAULT_FILL_SECONDS, table.row.turn_seconds or 0))

    def check_advice(self, table: Table, now: datetime) -> None:
        raise Refused("forbidden", "There is no advice in a public game. The review opens when it is over.")

    def check_call_off(self, table: Table) -> None:
        if len(table.players) > 1 and not table.has_ended:
            raise Refused("forbidden", "Others have seats in this public game. You can leave yours instead.")

    def record(self, tx: Transaction, tables: Sequence[Table], now: datetime) -> None:
        super().record(tx, tables, now)
        for table in tables:
            row, is_waiting = table.row, table.status is Status.WAITING
            if is_waiting and table.is_new:
                lobby.add(
                    tx, row.id, Terms(self._app_id, row.rules, row.turn_seconds), bool(table.free_seats)
                )
            elif is_waiting:
                lobby.set_has_room(tx, row.id, bool(table.free_seats))
            elif OPEN_SEAT in table.stored_seats:
                lobby.remove(tx, row.id)
