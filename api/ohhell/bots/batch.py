"""Many hands at once, as arrays whose last axis is the hand. The tests hold it to the rules in `game`."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import Any, Self, TypeVar, cast

import numpy as np
from numpy.typing import NDArray

from ohhell.bots.masks import (
    BEATERS,
    BELOW,
    BIT,
    CARDS,
    EVERY_CARD,
    NO_CARD,
    NO_SUIT,
    NUMBER,
    SUIT,
    SUIT_NUMBER,
    UNLIKELY_AFTER,
    Flags,
    Ints,
    Reals,
    mask_of,
    numbers_in,
)
from ohhell.bots.points import PointsTables, points_tables
from ohhell.game.cards import Move, pack
from ohhell.game.hand import Hand
from ohhell.game.position import Position
from ohhell.game.rules import Scoring

Array = TypeVar("Array", bound=NDArray[Any])

NO_BID = NOBODY = -1
_SEAT_FIELDS = 7


class HandBatch:
    """Hands with the same number of seats and of cards left, all being bid or all being played.

    A move is a bid or a card's number, and a set of cards is a bit mask: see `masks`.

    These are [seat, hand], with the seat on turn in row 0 and the others clockwise from it:
    `held`, `played`; `void`, the cards that its play shows it cannot hold, and `unlikely`, those that it
    probably doesn't; `bid`, `won`; and `order`, its place in the bidding, which identifies it all hand long.

    These are [hand]: `size`, `pack` (less the turn-up), `trump`, `hook`, `must_trump`; `scoring`, an index
    into `scorings`; `unbroken`, whether leading a trump is still barred; `place`, how many have moved in this
    trick or round of bids; and of the trick, the suit `led`, the `best` card and the `order` of its `winner`.
    """

    def __init__(
        self, seats: Ints, common: Ints, scorings: PointsTables, left: int, is_bidding: bool
    ) -> None:
        self.seats, self.common, self.scorings = seats, common, scorings
        self.left, self.is_bidding = left, is_bidding  # `left` is in tricks, with the one in progress
        self.held, self.played, self.void, self.unlikely, self.bid, self.won, self.order = seats
        self.scoring, self.size, self.pack, self.trump, self.hook, self.must_trump = common[:6]
        self.unbroken, self.place, self.led, self.best, self.winner = common[6:]
        self.players = len(self.held)

    @classmethod
    def of(cls, positions: Sequence[Position]) -> Self:
        """Positions of one `shape`. Only the seat on turn holds any cards, until `held` is filled in."""
        players, left, is_bidding = shape(positions[0])
        scorings: dict[tuple[Scoring, int], int] = {}
        columns = []
        for position in positions:
            scoring = scorings.setdefault((position.hand.rules.scoring, position.hand.size), len(scorings))
            columns.append(_column(position, scoring))
        numbers = np.array(columns).T.copy()
        seats, common = numbers[: _SEAT_FIELDS * players], numbers[_SEAT_FIELDS * players :]
        tables = points_tables(tuple(scorings), players)
        return cls(seats.reshape(_SEAT_FIELDS, players, -1), common, tables, left, is_bidding)

    def __len__(self) -> int:
        return len(self.size)

    def take(self, indexes: Ints) -> "HandBatch":
        """Copies of some hands. An index may repeat."""
        seats, common = self.seats.take(indexes, -1), self.common.take(indexes, -1)
        return HandBatch(seats, common, self.scorings, self.left, self.is_bidding)

    def unseen(self) -> Ints:
        """By the seat on turn."""
        unseen: Ints = self.pack & ~(self.held[0] | self.played.sum(0))
        return unseen

    def playable(self) -> Ints:
        held = self.held[0]
        following, trumps = held & SUIT[self.led], held & SUIT[self.trump]
        otherwise = np.where(self.place, self.must_trump * trumps, self.unbroken * (held ^ trumps))
        playable: Ints = np.where(following, following, np.where(otherwise, otherwise, held))
        return playable

    def options(self) -> tuple[Ints, Flags]:
        """[move, hand]: each bid or each card held, lowest first, and whether it is legal."""
        if not self.is_bidding:
            cards = numbers_in(self.held[0])
            return cards, BIT[cards] & self.playable() != 0
        bids = np.arange(self.left + 1)[:, None].repeat(len(self), 1)
        hooked = self.hook * self.place == self.players - 1
        return bids, ~hooked | (bids + self.bid[1:].sum(0) != self.size)

    def equivalence_classes(self, moves: Ints) -> Ints:
        """Equal for two cards of a suit with no card between them that could still decide a trick."""
        if self.is_bidding:
            return moves
        classes: Ints = moves // 13 * 13 + np.bitwise_count(BELOW[moves] & (self.unseen() | BIT[self.best]))
        return classes

    def decode(self, moves: Ints) -> list[Move]:
        """The moves as `game` writes them."""
        return [move if self.is_bidding else CARDS[move] for move in moves.tolist()]

    def after(self, moves: Ints) -> "HandBatch":
        """One move in every hand, on trust. They must all be at the same `place`."""
        now = HandBatch(self.seats.copy(), self.common.copy(), self.scorings, self.left, self.is_bidding)
        if now.is_bidding:
            now.bid[0] = moves
        else:
            now._play(moves)
        now.place += 1
        round_goes_on = bool(now.place[0] < now.players)
        if not round_goes_on:
            now.place[:] = 0
            if not now.is_bidding:
                return now._gather_trick()
        seats = np.concatenate([now.seats[:, 1:], now.seats[:, :1]], 1)
        return HandBatch(seats, now.common, now.scorings, now.left, now.is_bidding and round_goes_on)

    def play_out(self, policy: Callable[["HandBatch"], Ints]) -> "HandBatch":
        """The hands at their end, with `policy` moving for every seat. All of `held` must be filled in."""
        batch = self
        while batch.left:
            batch = batch.after(policy(batch))
        return batch

    def points(self) -> Reals:
        """[seat, hand], for hands that are over."""
        points: Reals = self.scorings.points[self.bid, self.won, self.scoring]
        return points

    def margins(self) -> Reals:
        """[seat, hand], for hands that are over: points less the mean of the others', in units."""
        points = self.points() / self.scorings.unit[self.scoring]
        margins: Reals = points - (points.sum(0) - points) / (self.players - 1)
        return margins

    def in_bidding_order(self, by_seat: Array) -> Array:
        """Rows by seat, rotated to start at the first bidder."""
        rows = (np.arange(self.players)[:, None] - self.order[0]) % self.players
        return cast(Array, np.take_along_axis(by_seat, rows, 0))

    def _play(self, cards: Ints) -> None:
        bits, trumps = BIT[cards], SUIT[self.trump]
        is_trump = bits & trumps != 0
        if not self.place[0]:
            self.led[:] = cards // 13
            self.void[0] |= self.unbroken * is_trump * (EVERY_CARD ^ trumps)
        led = SUIT[self.led]
        self.unbroken *= ~is_trump
        self.held[0] &= ~bits
        self.played[0] |= bits
        self.void[0] |= (bits & led == 0) * (led | self.must_trump * ~is_trump * trumps)
        self.unlikely[0] |= UNLIKELY_AFTER[self.trump, np.sign(self.bid[0] - self.won[0]), self.best, cards]
        wins = bits & BEATERS[self.trump, self.best] != 0
        np.copyto(self.best, cards, where=wins)
        np.copyto(self.winner, self.order[0], where=wins)

    def _gather_trick(self) -> "HandBatch":
        self.won += self.order == self.winner
        rows = (np.arange(self.players)[:, None] + self.winner - self.order[0]) % self.players
        seats = self.seats.reshape(_SEAT_FIELDS, -1).take(rows * len(self) + np.arange(len(self)), 1)
        self.led[:], self.best[:], self.winner[:] = NO_SUIT, NO_CARD, NOBODY
        return HandBatch(seats, self.common, self.scorings, self.left - 1, False)


def shape(position: Position) -> tuple[int, int, bool]:
    """What positions must share to be one `HandBatch`."""
    return position.hand.rules.players, len(position.cards), position.hand.is_bidding


def group_by_shape(positions: Sequence[Position], indexes: Iterable[int]) -> list[list[int]]:
    groups = defaultdict(list)
    for index in indexes:
        groups[shape(positions[index])].append(index)
    return list(groups.values())


def order_of(hand: Hand, seat: int) -> int:
    """The seat's place in the bidding, from 0."""
    return (seat - hand.dealer - 1) % hand.rules.players


_PACKS = {size: mask_of(pack(size)) for size in range(4, 53, 4)}
_SUIT, _BEATERS = SUIT.tolist(), BEATERS.tolist()


def _column(position: Position, scoring: int) -> list[int]:
    """One hand's numbers, in plain Python: replaying a lone hand through arrays would take far longer."""
    hand, rules = position.hand, position.hand.rules
    players, trump = rules.players, SUIT_NUMBER[hand.trump]
    trumps, beaters, unlikely_after = _SUIT[trump], _BEATERS[trump], UNLIKELY_AFTER.item
    bids = [NO_BID if bid is None else bid for bid in hand.bids]
    held, played, void, unlikely, won = ([0] * players for _ in range(5))
    held[hand.turn] = mask_of(position.cards)
    unbroken, led, best, winner = rules.break_trumps and bool(trumps), NO_SUIT, NO_CARD, NOBODY
    for seat, cards, taker in (*hand.tricks, (hand.turn - len(hand.on_table), hand.on_table, None)):
        led, best, winner = NUMBER[cards[0]] // 13 if cards else NO_SUIT, NO_CARD, NOBODY
        for name in cards:
            seat, card = seat % players, NUMBER[name]
            bit, wanted = 1 << card, bids[seat] - won[seat]
            played[seat] |= bit
            if card // 13 != led:
                void[seat] |= _SUIT[led] | (trumps if rules.must_trump and not bit & trumps else 0)
            if unbroken and bit & trumps:
                unbroken = False
                void[seat] |= EVERY_CARD ^ trumps if led == trump else 0
            if wanted >= 0:
                unlikely[seat] |= unlikely_after(trump, 1 if wanted else 0, best, card)
            if bit & beaters[best]:
                best, winner = card, seat
            seat += 1
        if taker is not None:
            won[taker] += 1
    order, turn = [order_of(hand, seat) for seat in range(players)], hand.turn
    column = []
    for by_seat in (held, played, void, unlikely, bids, won, order):
        column += by_seat[turn:] + by_seat[:turn]
    in_pack = _PACKS[rules.pack_size] & (~(1 << NUMBER[hand.turn_up]) if hand.turn_up else EVERY_CARD)
    place = order[turn] if hand.is_bidding else len(hand.on_table)
    column += scoring, hand.size, in_pack, trump, rules.has_hook(hand.size), rules.must_trump
    return [*column, unbroken, place, led, best, NOBODY if winner == NOBODY else order[winner]]
