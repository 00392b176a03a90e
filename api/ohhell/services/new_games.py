"""Creating a game."""

from collections.abc import Sequence
from dataclasses import dataclass

from ohhell.game.rules import Rules
from ohhell.game.seats import Kind, Level
from ohhell.services import saving
from ohhell.services.bot_play import play_bots, quick_bot
from ohhell.services.errors import invalid
from ohhell.services.house import House
from ohhell.services.identity import identify, new_seed
from ohhell.services.lineup import Wanted, check_length, line_up, one_against_bots
from ohhell.services.new_table import set_table
from ohhell.services.quota import check_room_for_game, check_room_for_unattended
from ohhell.services.visits import Visit


@dataclass(frozen=True)
class NewGame:
    rules: Rules
    level: Level | None = None
    seats: Sequence[Wanted] | None = None
    seed: str | None = None
    first_dealer: int | None = None
    auto_bots: bool = True
    turn_seconds: int | None = None


def create_game(
    house: House, token: str | None, new: NewGame, caller: str | None
) -> tuple[Visit, list[str | None]]:
    """The table as its first player sees it, and by seat the tokens of the players that this made."""
    players = new.rules.players
    wanted = one_against_bots(players) if new.seats is None else new.seats
    check_length(wanted, players, "seats")
    if new.first_dealer is not None and new.first_dealer >= players:
        raise invalid("first_dealer", f"With {players} players the seats are 0 to {players - 1}.")
    lineup = line_up(house, wanted, identify(house, token), new.level)
    check_room_for_game(house, caller)
    if new.auto_bots and all(seat.kind is Kind.BOT for seat in wanted):
        check_room_for_unattended(house, caller)
    table = set_table(
        new.rules,
        lineup.sitters,
        new.seed or new_seed(),
        house.now(),
        first_dealer=new.first_dealer,
        seed_is_public=new.seed is not None,
        auto_bots=new.auto_bots,
        turn_seconds=new.turn_seconds,
    )
    play_bots([table], quick_bot)
    with house.db.transaction() as sql:
        lineup.store_newcomers(sql)
        write = saving.insert(sql, table, house.now(), caller)
    saving.announce(house, [write], {})
    return Visit(table, lineup.first_player_id, seen=0), lineup.tokens
