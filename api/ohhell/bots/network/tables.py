"""Many hands at once, as arrays whose last axis is the table. The tests hold it to the rules in `game`."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Self

import numpy as np

from ohhell.bots.network.masks import (
    BEATERS,
    BIT,
    CARDS,
    EVERY_CARD,
    HINTS,
    NO_CARD,
    NO_SUIT,
    NUMBER,
    SUIT,
    SUIT_NUMBER,
    Flags,
    Floats,
    Ints,
    Reals,
    mask_of,
    numbers_in,
)
from ohhell.game.cards import Move, pack
from ohhell.game.hand import Hand
from ohhell.game.position import Position
from ohhell.game.rules import Miss, Scoring

NO_BID = NOBODY = -1


class Tables:
    """Hands with the same number of seats and of cards left, all being bid or all being played.

    Rows by seat start at the seat on turn and run clockwise. `order` names them: 0 bid first.
    """

    def __init__(self, seats: Ints, common: Ints, worth: Floats, left: int, is_bidding: bool) -> None:
        self.seats, self.common, self.worth = seats, common, worth
        self.left, self.is_bidding = left, is_bidding  # `left` counts the trick in progress
        self.held, self.played, self.void, self.unlikely, self.bid, self.won, self.order = seats
        self.size, self.pack, self.trump, self.hook, self.must_trump = common[:5]
        self.place, self.led, self.best, self.winner = common[5:]  # of the trick, or of the round of bids
        self.players = len(self.held)

    @classmethod
    def of(cls, positions: Sequence[Position]) -> Self:
        """Positions of one `shape`. Only the seat on turn holds any cards."""
        players, left, is_bidding = shape(positions[0])
        numbers = np.array([_numbers(position) for position in positions]).T.copy()
        hands = (position.hand for position in positions)
        worth = np.array([_worth(h.rules.scoring, h.size, players) for h in hands], np.float32).T
        return cls(
            numbers[: 7 * players].reshape(7, players, -1), numbers[7 * players :], worth, left, is_bidding
        )

    def __len__(self) -> int:
        return len(self.size)

    def take(self, tables: Ints) -> "Tables":
        """Copies of some tables, by index."""
        seats, common = self.seats.take(tables, -1), self.common.take(tables, -1)
        return Tables(seats, common, self.worth.take(tables, -1), self.left, self.is_bidding)

    def unseen(self) -> Ints:
        unseen: Ints = self.pack & ~(self.held[0] | self.played.sum(0))
        return unseen

    def playable(self) -> Ints:
        held = self.held[0]
        following, trumps = held & SUIT[self.led], held & SUIT[self.trump]
        must_trump = self.must_trump * self.place * trumps != 0
        playable: Ints = np.where(following, following, np.where(must_trump, trumps, held))
        return playable

    def options(self) -> tuple[Ints, Flags]:
        """A row for each bid or each card held, lowest first, and whether it is legal."""
        if not self.is_bidding:
            cards = numbers_in(self.held[0])
            return cards, BIT[cards] & self.playable() != 0
        bids = np.arange(self.left + 1)[:, None].repeat(len(self), 1)
        hooked = self.hook * self.place == self.players - 1
        return bids, ~hooked | (bids + self.bid[1:].sum(0) != self.size)

    def name(self, moves: Ints) -> list[Move]:
        return [move if self.is_bidding else CARDS[move] for move in moves.tolist()]

    def after(self, moves: Ints) -> "Tables":
        """One move at every table, on trust. They must all be at the same place in the round."""
        now = Tables(self.seats.copy(), self.common.copy(), self.worth, self.left, self.is_bidding)
        if now.is_bidding:
            now.bid[0] = moves
        else:
            now._lay(moves)
        now.place += 1
        round_goes_on = bool(now.place[0] < now.players)
        if not round_goes_on:
            now.place[:] = 0
            if not now.is_bidding:
                return now._gather_trick()
        seats = np.roll(now.seats, -1, 1)
        return Tables(seats, now.common, now.worth, now.left, now.is_bidding and round_goes_on)

    def _lay(self, cards: Ints) -> None:
        bits, trumps = BIT[cards], SUIT[self.trump]
        if not self.place[0]:
            self.led[:] = cards // 13
        led = SUIT[self.led]
        self.held[0] &= ~bits
        self.played[0] |= bits
        self.void[0] |= (bits & led == 0) * (led | self.must_trump * (bits & trumps == 0) * trumps)
        self.unlikely[0] |= HINTS[self.trump, np.sign(self.bid[0] - self.won[0]), self.best, cards]
        wins = bits & BEATERS[self.trump, self.best] != 0
        np.copyto(self.best, cards, where=wins)
        np.copyto(self.winner, self.order[0], where=wins)

    def _gather_trick(self) -> "Tables":
        self.won += self.order == self.winner
        rows = (np.arange(self.players)[:, None] + self.winner - self.order[0]) % self.players
        seats = self.seats.reshape(7, -1).take(rows * len(self) + np.arange(len(self)), 1)
        self.led[:], self.best[:], self.winner[:] = NO_SUIT, NO_CARD, NOBODY
        return Tables(seats, self.common, self.worth, self.left - 1, False)

    def in_order(self, by_seat: Ints) -> Ints:
        """Rows by seat, rearranged to start at the first bidder."""
        return np.take_along_axis(
            by_seat, (np.arange(self.players)[:, None] - self.order[0]) % self.players, 0
        )


def shape(position: Position) -> tuple[int, int, bool]:
    """What positions must share to be one `Tables`."""
    return position.hand.rules.players, len(position.cards), position.hand.is_bidding


def alike(positions: Sequence[Position], indexes: Iterable[int]) -> list[list[int]]:
    """The indexes, grouped by the shape of their positions."""
    groups = defaultdict(list)
    for index in indexes:
        groups[shape(positions[index])].append(index)
    return list(groups.values())


def order_of(hand: Hand, seat: int) -> int:
    return (seat - hand.dealer - 1) % hand.rules.players


def unit(scoring: Scoring, size: int, players: int) -> float:
    """About what an ordinary bid puts at stake. The network counts in these, so any scoring is in range."""
    tricks = max(1.0, size / players)
    for_bid = tricks * (tricks + 1) if scoring.squared else tricks
    for_miss = {Miss.ZERO: 0.0, Miss.TRICKS: tricks, Miss.DIFFERENCE: 1.5}[scoring.miss]
    return max(1.0, abs(scoring.bonus) + abs(scoring.per_bid) * for_bid + for_miss)


@lru_cache(maxsize=1024)
def points_table(scoring: Scoring, size: int) -> Reals:
    """By bid and tricks won."""
    return np.array([[scoring.points(bid, won) for won in range(size + 1)] for bid in range(size + 1)], float)


@lru_cache(maxsize=1024)
def _worth(scoring: Scoring, size: int, players: int) -> tuple[float, ...]:
    per_bid = (0, scoring.per_bid) if scoring.squared else (scoring.per_bid, 0)
    terms = scoring.bonus, *per_bid, scoring.miss == Miss.TRICKS, scoring.miss == Miss.DIFFERENCE
    return tuple(term / unit(scoring, size, players) for term in terms)


_PACKS = {size: mask_of(pack(size)) for size in range(4, 53, 4)}
_SUIT, _BEATERS = SUIT.tolist(), BEATERS.tolist()


def _numbers(position: Position) -> list[int]:
    """One table's column, in plain Python: replaying a lone hand through arrays would take far longer."""
    hand, rules = position.hand, position.hand.rules
    players, trump = rules.players, SUIT_NUMBER[hand.trump]
    trumps, beaters, hint = _SUIT[trump], _BEATERS[trump], HINTS.item
    bids = [NO_BID if bid is None else bid for bid in hand.bids]
    held, played, void, unlikely, won = ([0] * players for _ in range(5))
    held[hand.turn] = mask_of(position.cards)
    led, best, winner = NO_SUIT, NO_CARD, NOBODY
    for seat, cards, taker in (*hand.tricks, (hand.turn - len(hand.on_table), hand.on_table, None)):
        led, best, winner = NUMBER[cards[0]] // 13 if cards else NO_SUIT, NO_CARD, NOBODY
        for name in cards:
            seat, card = seat % players, NUMBER[name]
            bit, wanted = 1 << card, bids[seat] - won[seat]
            played[seat] |= bit
            if card // 13 != led:
                void[seat] |= _SUIT[led] | (trumps if rules.must_trump and not bit & trumps else 0)
            if wanted >= 0:
                unlikely[seat] |= hint(trump, 1 if wanted else 0, best, card)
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
    column += hand.size, in_pack, trump, rules.hook, rules.must_trump
    return [*column, place, led, best, NOBODY if winner == NOBODY else order[winner]]
