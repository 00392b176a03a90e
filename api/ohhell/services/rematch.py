"""The same table again, with fresh cards."""

from ohhell.game.seats import Kind
from ohhell.services import history, saving, visits
from ohhell.services.bot_play import play_bots, quick_bot
from ohhell.services.errors import Refused
from ohhell.services.house import House
from ohhell.services.identity import new_seed, require_player
from ohhell.services.lineup import Sitter
from ohhell.services.new_table import set_table
from ohhell.services.seating import check_room_in_log, sit_down
from ohhell.services.table import Status, Table
from ohhell.services.visits import Visit
from ohhell.store.log import Mark
from ohhell.store.players import Player


def ask_for_rematch(house: House, game_id: str, token: str | None) -> tuple[Visit, bool]:
    """The new game, and whether this call made it."""
    player = require_player(house, token)
    while True:
        visit = visits.look(house, game_id, token)
        old, seat = visit.table, visit.require_seat()
        if old.row.match_id:
            raise Refused("forbidden", "A match's games have no rematch. Create another match.")
        history.check_finished(old)
        if old.row.rematch_id and not _is_abandoned(house, old.row.rematch_id):
            return _join(house, old.row.rematch_id, token, player, seat), False
        if new := _create(house, old, player, seat):
            return Visit(new, player.id, seen=0), True


def _is_abandoned(house: House, game_id: str) -> bool:
    return visits.look(house, game_id, None).table.status is Status.ABANDONED


def _create(house: House, old: Table, player: Player, my_seat: int) -> Table | None:
    """None if someone else asked at the same moment, and was first."""
    check_room_in_log(old)
    row, now = old.row, house.now()
    sitters = [
        Sitter(Kind.BOT if seat.level else Kind.OPEN, seat.level, bot_name)
        for seat, bot_name in zip(old.seats, row.bot_names, strict=True)
    ]
    sitters[my_seat] = Sitter(Kind.PLAYER, None, row.bot_names[my_seat], player.id, player.name)
    new = set_table(
        row.rules, sitters, new_seed(), now, auto_bots=row.auto_bots, turn_seconds=row.turn_seconds
    )
    play_bots([new], quick_bot)
    row.rematch_id = new.row.id
    old.apply(Mark.REMATCH)
    with house.db.transaction() as sql:
        write = saving.prepare(old, now)
        if not (watched := saving.update(sql, old, write, now)):
            return None
        writes = [write, saving.insert(sql, new, now)]
    saving.announce(house, writes, watched)
    return new


def _join(house: House, game_id: str, token: str | None, player: Player, old_seat: int) -> Visit:
    def act(visit: Visit) -> None:
        table = visit.table
        sit_down(table, player, old_seat if table.seats[old_seat].kind is Kind.OPEN else None)

    return visits.change(house, game_id, token, act)
