"""Who sits where at a table, read from its log without replaying any move."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from ohhell.game.seats import OWN_SHARE_FOR_CREDIT, By, Kind, Level
from ohhell.store.games import GameRow
from ohhell.store.log import MAX_PLAYER_IDS, Entry, Log, Mark, Seat, SeatChanged
from ohhell.store.players import FORGOTTEN_NAME, Player

OPEN_SEAT = Seat(Kind.OPEN)


class SeatView(NamedTuple):
    kind: Kind
    name: str | None
    level: Level | None
    autoplay: bool
    player_id: str | None
    held_for: str | None
    moves: int
    own_moves: int
    credited: bool


class TableSeats:
    """The log names a player by their index in `row.player_ids`, which has all who ever sat here."""

    def __init__(
        self, row: GameRow, names: Sequence[str | None], hidden: Collection[str] = (), log: Log | None = None
    ) -> None:
        """`names` are those of `row.player_ids`, None if forgotten. `hidden` has the ids not to be shown."""
        self.row, self.names, self.hidden = row, list(names), set(hidden)
        self.log = log or Log(row.log)
        self.seats = [OPEN_SEAT] * row.rules.players
        self.is_abandoned = False
        self._by_arrival: list[int] = []  # the seats of players, longest seated first
        for entry in self.log.non_move_entries():
            self._apply_to_seats(entry)

    @property
    def is_dealt(self) -> bool:
        return OPEN_SEAT not in self.seats

    @property
    def has_active_player(self) -> bool:
        return any(seat.is_active for seat in self.seats)

    @property
    def host(self) -> int | None:
        """The seat of the player who has been here longest. A match's games have no host."""
        if self.row.match_id:
            return None
        return next((seat for seat in self._by_arrival if self._known_name(self.seats[seat].player)), None)

    @property
    def players(self) -> dict[int, str]:
        """Their ids, by seat."""
        ids = self.row.player_ids
        return {number: ids[seat.player] for number, seat in enumerate(self.seats) if seat.player is not None}

    def player_id(self, seat: int) -> str | None:
        player = self.seats[seat].player
        return None if player is None else self.row.player_ids[player]

    def seat_of(self, player_id: str | None) -> int | None:
        if player_id is not None:
            for seat in range(len(self.seats)):
                if self.player_id(seat) == player_id:
                    return seat
        return None

    def name(self, number: int, seat: Seat) -> str | None:
        if seat.player is not None:
            return self.names[seat.player] or FORGOTTEN_NAME
        return self.row.bot_names[number] if seat.kind is Kind.BOT else None

    def held_for(self, seat: int) -> int | None:
        """The index of the player for whom a rematch holds this open seat. A forgotten player holds none."""
        index = self.row.held_seats[seat] if self.row.held_seats and self.seats[seat] == OPEN_SEAT else None
        return index if self._known_name(index) else None

    def add_player(self, player: Player) -> int:
        """The player's index. When all indexes are used, that of someone who has left is given again."""
        ids = self.row.player_ids
        if player.id in ids:
            return ids.index(player.id)
        in_use = {*(seat.player for seat in self.seats), *(self.row.held_seats or ())}
        index = len(ids) if len(ids) < MAX_PLAYER_IDS else max(set(range(MAX_PLAYER_IDS)) - in_use)
        ids[index : index + 1], self.names[index : index + 1] = [player.id], [player.name]
        if player.name_hidden:
            self.hidden.add(player.id)
        return index

    def seat_views(self) -> list[SeatView]:
        counts = self.log.move_counts()
        return [self._seat_view(number, seat, counts[number]) for number, seat in enumerate(self.seats)]

    def _seat_view(self, number: int, seat: Seat, moves: int) -> SeatView:
        if seat.player is None:
            held_for = self._known_name(self.held_for(number)) if self.row.held_seats else None
            return SeatView(
                seat.kind, self.name(number, seat), seat.level, False, None, held_for, moves, 0, False
            )
        name, player_id = self.names[seat.player], self.row.player_ids[seat.player]
        public_id = player_id if name and player_id not in self.hidden else None
        own_moves = self.log.count_moves(number, By.PLAYER)
        credited = own_moves >= OWN_SHARE_FOR_CREDIT * moves
        return SeatView(
            seat.kind,
            name or FORGOTTEN_NAME,
            None,
            seat.autoplay,
            public_id,
            None,
            moves,
            own_moves,
            credited,
        )

    def _known_name(self, index: int | None) -> str | None:
        return None if index is None else self.names[index]

    def _apply_to_seats(self, entry: Entry) -> None:
        if isinstance(entry, SeatChanged):
            number, before, after = entry.seat, self.seats[entry.seat], entry.to
            self.seats[number] = after
            if before.player != after.player:
                self._by_arrival = [seat for seat in self._by_arrival if seat != number]
                if after.player is not None:
                    self._by_arrival.append(number)
        elif entry is Mark.ABANDONED:
            self.is_abandoned = True
