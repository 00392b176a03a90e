"""Setting a table for a new game of any kind: plain, a Daily, a rematch, or one of a match's."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from ohhell.game.deal import draw_first_dealer
from ohhell.game.rules import Rules
from ohhell.services.identity import new_id
from ohhell.services.lineup import Sitter
from ohhell.services.table import Table
from ohhell.store.games import GameRow
from ohhell.store.log import Log, Seat


def set_table(
    rules: Rules,
    sitters: Sequence[Sitter],
    seed: str,
    now: datetime,
    first_dealer: int | None = None,
    **terms: Any,
) -> Table:
    """A table at its first version, not yet stored. `terms` are further columns of its row."""
    roster = {sitter.player_id: sitter.player_name for sitter in sitters if sitter.player_id}
    places: dict[str | None, int] = {player_id: place for place, player_id in enumerate(roster)}
    row = GameRow(
        rules=rules,
        id=new_id(),
        seed=seed,
        first_dealer=draw_first_dealer(seed, rules.players) if first_dealer is None else first_dealer,
        log=Log.begin(
            [Seat(sitter.kind, sitter.level, places.get(sitter.player_id)) for sitter in sitters]
        ).data,
        player_ids=list(roster),
        bot_names=[sitter.bot_name for sitter in sitters],
        scores=[0] * rules.players,
        created_at=now,
        updated_at=now,
        **terms,
    )
    return Table(row, list(roster.values()))
