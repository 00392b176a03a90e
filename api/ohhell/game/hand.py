"""A hand as everyone at the table sees it: the bids and the cards played, never a card still held."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Self, TypeVar

from ohhell.game.cards import SUIT_OF, SUITS, Bid, Card, Move, Suit
from ohhell.game.rules import Rules
from ohhell.game.trick import Trick, winning_card

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Hand:
    rules: Rules
    number: int
    size: int
    dealer: int
    turn_up: Card | None
    trump: Suit | None
    turn: int  # once the hand is over, the winner of its last trick
    bids: tuple[Bid | None, ...]  # by seat
    tricks_won: tuple[int, ...]  # by seat
    tricks: tuple[Trick, ...] = ()  # finished ones
    on_table: tuple[Card, ...] = ()  # the trick in progress

    @classmethod
    def begin(
        cls, rules: Rules, number: int, size: int, dealer: int, turn_up: Card | None, trump: Suit | None
    ) -> Self:
        seats = rules.players
        return cls(
            rules, number, size, dealer, turn_up, trump, (dealer + 1) % seats, (None,) * seats, (0,) * seats
        )

    @property
    def first_dealer(self) -> int:
        """Who dealt the game's first hand."""
        return (self.dealer - self.number + 1) % self.rules.players

    @property
    def is_bidding(self) -> bool:
        return self.bids[self.dealer] is None

    @property
    def is_over(self) -> bool:
        return len(self.tricks) == self.size

    @property
    def led(self) -> Suit | None:
        return SUIT_OF[self.on_table[0]] if self.on_table else None

    @property
    def trick(self) -> Trick | None:
        """The trick in progress; None outside play."""
        if self.is_bidding or self.is_over:
            return None
        return Trick((self.turn - len(self.on_table)) % self.rules.players, self.on_table)

    @property
    def barred_bid(self) -> Bid | None:
        """The hook: the dealer, bidding last, may not make the bids add up to the tricks."""
        if not (self.turn == self.dealer and self.is_bidding and self.rules.has_hook(self.size)):
            return None
        unclaimed = self.size - sum(bid or 0 for bid in self.bids)
        return unclaimed if unclaimed >= 0 else None

    @property
    def legal_bids(self) -> list[Bid]:
        """For the seat on turn."""
        bids = list(range(self.size + 1)) if self.is_bidding else []
        if (barred := self.barred_bid) is not None:
            bids.remove(barred)
        return bids

    @property
    def may_lead_trump(self) -> bool:
        """Under `break_trumps`, not until one has been played. A leader who holds nothing else always may."""
        return not self.rules.break_trumps or any(SUIT_OF[card] == self.trump for card in self.played)

    def points_for(self, bid: Bid, tricks: int) -> int:
        return self.rules.scoring.points(bid, tricks, self.size)

    @property
    def points(self) -> tuple[int, ...]:
        """What each seat scores for a hand that is over."""
        results = zip(self.bids, self.tricks_won, strict=True)
        return tuple(self.points_for(bid or 0, won) for bid, won in results)

    @property
    def played(self) -> set[Card]:
        played = set(self.on_table)
        for trick in self.tricks:
            played.update(trick.cards)
        return played

    def plays(self) -> Iterator[tuple[int, Card, Suit]]:
        """Each card played so far, with the seat that played it and the suit that was led."""
        for trick in (*self.tricks, self.trick):
            if trick is not None:
                for place, card in enumerate(trick.cards):
                    yield (trick.leader + place) % self.rules.players, card, SUIT_OF[trick.cards[0]]

    def voids(self) -> list[set[Suit]]:
        """By seat, the suits that its play has shown it to be out of."""
        voids: list[set[Suit]] = [set() for _ in self.bids]
        unbroken = self.rules.break_trumps
        for seat, card, led in self.plays():
            if unbroken and SUIT_OF[card] == self.trump:
                unbroken = False
                if led == self.trump:
                    voids[seat].update(suit for suit in SUITS if suit != self.trump)
            if SUIT_OF[card] != led:
                voids[seat].add(led)
                if self.rules.must_trump and self.trump and SUIT_OF[card] != self.trump:
                    voids[seat].add(self.trump)
        return voids

    def after(self, moves: Iterable[Move]) -> "Hand":
        """The hand once `moves` are made. It takes them on trust: `Position.check` is the referee."""
        seats, turn, on_table, trump = self.rules.players, self.turn, self.on_table, self.trump
        bids, won, tricks = self.bids, self.tricks_won, self.tricks
        for move in moves:
            if isinstance(move, int):
                bids = _replace_at(bids, turn, move)
            else:
                on_table += (move,)
            turn = (turn + 1) % seats
            if len(on_table) == seats:
                winner = (turn + on_table.index(winning_card(on_table, trump))) % seats
                tricks += (Trick(turn, on_table, winner),)
                won = _replace_at(won, winner, won[winner] + 1)
                turn, on_table = winner, ()
        rules, number, size, dealer = self.rules, self.number, self.size, self.dealer
        return Hand(rules, number, size, dealer, self.turn_up, trump, turn, bids, won, tricks, on_table)


def _replace_at(by_seat: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    values = list(by_seat)
    values[seat] = value
    return tuple(values)
