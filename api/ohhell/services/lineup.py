"""Who is to sit where, at a new table or in a new match."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ohhell.game.rules import MAX_PLAYERS, MIN_PLAYERS
from ohhell.game.seats import Kind, Level
from ohhell.services.errors import invalid
from ohhell.services.house import House
from ohhell.services.identity import Newcomer, newcomer
from ohhell.store.database import Sql
from ohhell.store.players import Player

BOT_NAMES = ("Iris", "Theo", "Nora", "Felix", "Maya", "Oscar", "Vera")
DEFAULT_LEVEL = Level.MEDIUM


@dataclass(frozen=True)
class Wanted:
    """A seat as it was asked for."""

    kind: Kind
    name: str | None = None
    level: Level | None = None


class Sitter(NamedTuple):
    """A seat as it was filled."""

    kind: Kind
    level: Level | None
    bot_name: str
    player_id: str | None = None
    player_name: str | None = None


@dataclass
class Lineup:
    sitters: list[Sitter] = field(default_factory=list)
    newcomers: dict[int, Newcomer] = field(default_factory=dict)  # by seat

    @property
    def tokens(self) -> list[str | None]:
        return [
            self.newcomers[seat].token if seat in self.newcomers else None
            for seat in range(len(self.sitters))
        ]

    @property
    def first_player_id(self) -> str | None:
        return next((sitter.player_id for sitter in self.sitters if sitter.player_id), None)

    def store_newcomers(self, sql: Sql) -> None:
        for new in self.newcomers.values():
            new.store(sql)


def one_against_bots(players: int, name: str | None = None) -> list[Wanted]:
    return [Wanted(Kind.PLAYER, name), *[Wanted(Kind.BOT)] * (players - 1)]


def check_length(wanted: Sequence[Wanted], players: int, field: str) -> None:
    if len(wanted) != players:
        could_fit = MIN_PLAYERS <= len(wanted) <= MAX_PLAYERS
        other_way = f", or set rules.players to {len(wanted)}" if could_fit else ""
        raise invalid(
            field, f"The rules are for {players} players, not {len(wanted)}. List {players}{other_way}."
        )


def line_up(house: House, wanted: Sequence[Wanted], caller: Player | None, level: Level | None) -> Lineup:
    """The caller takes the first `player` seat; each other one gets a new player."""
    lineup = Lineup()
    bot_names = name_bots([(seat.kind, seat.name) for seat in wanted])
    for number, seat in enumerate(wanted):
        if seat.kind is Kind.PLAYER:
            if caller is None:
                lineup.newcomers[number] = newcomer(house, seat.name)
            player, caller = caller or lineup.newcomers[number].player, None
            lineup.sitters.append(Sitter(seat.kind, None, bot_names[number], player.id, player.name))
        else:
            its_level = seat.level or level or DEFAULT_LEVEL if seat.kind is Kind.BOT else None
            lineup.sitters.append(Sitter(seat.kind, its_level, bot_names[number]))
    return lineup


def name_bots(seats: Sequence[tuple[Kind, str | None]]) -> list[str]:
    """A bot's name for every seat, as any seat may be left and filled. The likeliest bots choose first."""
    taken = {name for _, name in seats}
    spare = (name for name in BOT_NAMES * 2 if name not in taken)
    names = {}
    likeliest = (Kind.BOT, Kind.OPEN, Kind.PLAYER)
    for number, (kind, name) in sorted(enumerate(seats), key=lambda seat: likeliest.index(seat[1][0])):
        names[number] = name if kind is Kind.BOT and name else next(spare, BOT_NAMES[number])
    return [names[number] for number in range(len(seats))]
