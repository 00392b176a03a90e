"""A table: a game with its seats, rebuilt from its row. Changes stay in memory until it is saved."""

from collections import deque
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from ohhell.game.cards import Move
from ohhell.game.deal import Deal, deal
from ohhell.game.game import Game
from ohhell.game.hand import Hand
from ohhell.game.position import Position
from ohhell.game.seats import By, Kind
from ohhell.services.errors import Refused
from ohhell.store.games import GameRow
from ohhell.store.log import Entry, Log, Mark, MoveMade, Seat, SeatChanged
from ohhell.store.players import FORGOTTEN_NAME


class Status(StrEnum):
    WAITING = "waiting"
    BIDDING = "bidding"
    PLAYING = "playing"
    FINISHED = "finished"
    ABANDONED = "abandoned"


class Step(NamedTuple):
    """One entry of the log, and the game just after it."""

    version: int
    entry: Entry | None  # None for the game's creation
    hand: Hand  # the one that a move was made in, just after it
    game: Game
    dealt: bool  # whether a hand was dealt


class Table:
    def __init__(
        self,
        row: GameRow,
        names: Sequence[str | None],
        at_version: int | None = None,
        *,
        is_new: bool = False,
    ) -> None:
        """`names` are those of `row.player_ids`. With `at_version`, the table as it was then."""
        self.row = row
        self.names = list(names)
        self.log = Log(row.log) if at_version is None else Log(row.log).up_to(at_version)
        self.is_new = is_new  # until it is first stored
        self.stored_version = self.log.version
        self.steps: list[Step] = []  # since it was read
        self.seats = [Seat(Kind.OPEN)] * row.rules.players
        self._is_waiting, self._is_abandoned = True, False
        for entry in self.log.other_entries():
            self._apply_to_seats(entry)
        self.game = _resume(row, self.log)
        self._position: Position | None = None

    @property
    def version(self) -> int:
        return self.log.version

    @property
    def status(self) -> Status:
        if self._is_abandoned:
            return Status.ABANDONED
        if self._is_waiting:
            return Status.WAITING
        if self.game.hand.is_bidding:
            return Status.BIDDING
        return Status.FINISHED if self.game.is_over else Status.PLAYING

    @property
    def is_dealt(self) -> bool:
        return not self._is_waiting

    @property
    def has_ended(self) -> bool:
        return self._is_abandoned or self.game.is_over

    @property
    def just_finished(self) -> bool:
        """Whether the game's last move is among those not yet stored."""
        return self.game.is_over and any(isinstance(step.entry, MoveMade) for step in self.steps)

    @property
    def turn(self) -> int | None:
        return None if self._is_waiting or self._is_abandoned else self.game.turn

    @property
    def has_active_player(self) -> bool:
        """Whether any player is moving for themselves."""
        return any(seat.kind is Kind.PLAYER and not seat.autoplay for seat in self.seats)

    @property
    def known_seed(self) -> str | None:
        """The seed, once anyone may know it. A match's cards are dealt again, so they wait for its end."""
        row = self.row
        return row.seed if row.seed_is_public or (self.has_ended and not row.match_id) else None

    @property
    def position(self) -> Position:
        if self._position is None:
            self._position = self.game.position
        return self._position

    def deal(self, number: int) -> Deal:
        return deal(self.row.rules, self.row.seed, self.row.first_dealer, number)

    def player_id(self, seat: int) -> str | None:
        player = self.seats[seat].player
        return None if player is None else self.row.player_ids[player]

    def seat_of(self, player_id: str | None) -> int | None:
        if player_id is not None:
            for seat in range(len(self.seats)):
                if self.player_id(seat) == player_id:
                    return seat
        return None

    def is_turn_of(self, player_id: str) -> bool:
        turn = self.turn
        return turn is not None and self.player_id(turn) == player_id

    def entrant_at(self, seat: int) -> int:
        """The place in its match of whoever has that seat; outside a match, the seat itself."""
        return (seat - (self.row.rotation or 0)) % len(self.seats)

    def name(self, number: int, seat: Seat) -> str | None:
        if seat.player is not None:
            return self.names[seat.player] or FORGOTTEN_NAME
        return self.row.bot_names[number] if seat.kind is Kind.BOT else None

    def check_not_ended(self) -> None:
        if self.has_ended:
            raise Refused("game_over", f"This game is {self.status}.")

    def check_turn(self, seat: int) -> None:
        self.check_not_ended()
        if self.turn is None:
            raise Refused("wrong_phase", "The game is waiting for its open seats to be taken.")
        if self.turn != seat:
            name = self.name(self.turn, self.seats[self.turn])
            raise Refused(
                "not_your_turn", f"It is the turn of {name} at seat {self.turn}, not of seat {seat}."
            )

    def make(self, move: Move, by: By) -> None:
        """Make a move for the seat on turn, if the rules allow it."""
        self.position.check(move)
        self.apply(MoveMade(self.game.hand.turn, move, by))

    def apply(self, entry: Entry) -> Step:
        hand = self.game.hand
        if isinstance(entry, MoveMade):
            hand = hand.after([entry.move])
            self.game, self._position = self.game.reach(hand), None
            dealt = self.game.hand is not hand
        else:
            was_waiting = self._is_waiting
            self._apply_to_seats(entry)
            dealt = was_waiting and not self._is_waiting
        self.log.append(entry)
        self.steps.append(Step(self.log.version, entry, hand, self.game, dealt))
        return self.steps[-1]

    def mark_stored(self) -> None:
        """Make a table that was just saved the same as if it had been read again."""
        self.is_new, self.stored_version, self.steps = False, self.version, []

    def _apply_to_seats(self, entry: Entry) -> None:
        if isinstance(entry, SeatChanged):
            self.seats[entry.seat] = entry.to
            self._is_waiting = Seat(Kind.OPEN) in self.seats
        elif entry is Mark.ABANDONED:
            self._is_abandoned = True


def _resume(row: GameRow, log: Log) -> Game:
    """Replay only the current hand, where the stored scores allow it."""
    number, start = row.rules.hand_at(Log(row.log).move_count, row.scores)
    if log.data == row.log or (row.ended_at is None and log.move_count >= start):
        return Game.resume(row.rules, row.seed, row.first_dealer, number, log.moves(start), tuple(row.scores))
    _, game = deque(Game.begin(row.rules, row.seed, row.first_dealer).replay(log.moves()), maxlen=1)[0]
    return game
