"""The last tricks of a game, worked out over every deal that fits and every legal play by the others.

No deal is enumerated. Another seat may play any unseen card, so long as some deal still fits the voids that
the play has shown, and minimax over those plays covers every deal. The seat's own later choices rest only on
what it would have seen, so a win that is certain here is one that it can really force.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from itertools import combinations_with_replacement
from operator import getitem
from typing import NamedTuple, TypeVar

from ohhell.game.cards import RANKS, SUIT_OF, SUITS, Move
from ohhell.game.hand import Hand
from ohhell.game.position import Position
from ohhell.game.trick import winning_card

T = TypeVar("T")

MAX_CARDS = 3
# Past any of these limits, a bound is still true but may not be tight.
MAX_STATES = 2000  # for each bound of each move
MAX_WORK = 14_000  # states times seats, since a state costs more at a large table
MAX_BIDDINGS = 64  # ways in which the other seats could finish the bidding
UNDECIDED = 0.01  # a game that goes on is worth at least this share of a win, and at most 1 less this

OURS, UNSEEN, BEST = "o", "u", "b"
NO_SUIT = -1
ALL_SUITS = 0b1111


class Bounds(NamedTuple):
    """Of the seat's share of the win: 1 for an outright win, 0 for a loss."""

    worst: float  # what it can force
    best: float  # what it could get if all went well


def undominated(position: Position) -> list[Move]:
    """The legal moves, less any whose best result is no better than another's worst, and might be worse.

    So a certain win is always taken, and a certain loss never is while there is hope.
    """
    hand = position.hand
    may_be_last = position.later_sizes == () or hand.rules.target_score is not None
    if not may_be_last or len(position.cards) > MAX_CARDS:
        return position.legal_moves
    by_move = {move: bounds(position, move) for move in position.legal_moves}
    return [
        move
        for move, ours in by_move.items()
        if not any(other.worst >= ours.best and other.best > ours.worst for other in by_move.values())
    ]


def bounds(position: Position, move: Move) -> Bounds:
    hand = position.hand.after([move])
    if (hand.size + 1) ** hand.bids.count(None) > MAX_BIDDINGS:
        return Bounds(0, 1)
    return Bounds(*(_Search(position, is_worst).from_hand(hand) for is_worst in (True, False)))


class _State(NamedTuple):
    """Ranks are relative, so endings that differ only in which low card fell are one state."""

    suits: tuple[str, ...]  # the cards that still matter, lowest first, each as OURS, UNSEEN or BEST
    voids: tuple[int, ...]  # by seat, a bit for each suit
    holds: tuple[int, ...]  # by seat, how many cards
    bids: tuple[int, ...]
    won: tuple[int, ...]
    turn: int
    led: int
    winner: int  # of the trick so far
    unbroken: bool


class _Search:
    """Minimax with a transposition table. The others play against the seat, or for it in the best case."""

    def __init__(self, position: Position, is_worst: bool) -> None:
        self.position, self.is_worst, self.rules = position, is_worst, position.hand.rules
        self.seat, self.trump = position.seat, SUITS.find(position.hand.trump or "-")
        self.values: dict[_State, float] = {}
        self.ranges: dict[tuple[tuple[int, ...], tuple[int, ...]], tuple[float, float]] = {}

    def from_hand(self, hand: Hand) -> float:
        if not hand.is_bidding:
            return self._value(self._state(hand))
        values = (self.from_hand(hand.after([bid])) for bid in hand.legal_bids)
        return _extreme(values, min, 0) if self.is_worst else _extreme(values, max, 1)

    def _state(self, hand: Hand) -> _State:
        position, players = self.position, self.rules.players
        marks = dict.fromkeys(position.unseen, UNSEEN) | dict.fromkeys(
            set(position.cards) - hand.played, OURS
        )
        winner, leader = hand.turn, hand.turn - len(hand.on_table)
        if hand.on_table:
            best = winning_card(hand.on_table, hand.trump)
            marks[best], winner = BEST, (leader + hand.on_table.index(best)) % players
        left = hand.size - len(hand.tricks)
        return _State(
            tuple("".join(marks.get(rank + suit, "") for rank in RANKS) for suit in SUITS),
            tuple(sum(1 << SUITS.index(suit) for suit in suits) for suits in hand.voids()),
            tuple(left - ((seat - leader) % players < len(hand.on_table)) for seat in range(players)),
            tuple(bid or 0 for bid in hand.bids),
            hand.tricks_won,
            hand.turn,
            SUITS.index(SUIT_OF[hand.on_table[0]]) if hand.on_table else NO_SUIT,
            winner,
            not hand.may_lead_trump,
        )

    def _value(self, state: _State) -> float:
        low, high = self._range(state)
        if low == high:
            return low
        if state not in self.values:
            if len(self.values) >= min(MAX_STATES, MAX_WORK / self.rules.players):
                return low if self.is_worst else high
            values = map(self._value, self._successors(state))
            minimises = self.is_worst and state.turn != self.seat
            self.values[state] = _extreme(values, min, low) if minimises else _extreme(values, max, high)
        return self.values[state]

    def _range(self, state: _State) -> tuple[float, float]:
        """The least and the greatest result, whoever takes the remaining tricks."""
        key = state.bids, state.won
        if key not in self.ranges:
            hand, left = self.position.hand, self.position.hand.size - sum(state.won)
            totals = [  # by seat and further tricks
                [score + hand.points_for(bid, won + more) for more in range(left + 1)]
                for score, bid, won in zip(self.position.scores, state.bids, state.won, strict=True)
            ]
            results = [self._result([*map(getitem, totals, more)]) for more in _splits(left, len(totals))]
            self.ranges[key] = min(results), max(results)
        return self.ranges[key]

    def _result(self, totals: list[int]) -> float:
        if not self.rules.is_last_hand(self.position.hand.number, totals):
            return UNDECIDED if self.is_worst else 1 - UNDECIDED
        return (totals[self.seat] == max(totals)) / totals.count(max(totals))

    def _successors(self, state: _State) -> Iterator[_State]:
        is_ours = state.turn == self.seat
        mark = OURS if is_ours else UNSEEN
        holds = _replaced(state.holds, state.turn, state.holds[state.turn] - 1)
        hidden = _replaced(holds, self.seat, 0)
        ours = sum((OURS in cards) << suit for suit, cards in enumerate(state.suits))
        for suit, cards in enumerate(state.suits):
            shown = self._voids_shown(state, suit)
            voids = state.voids
            if mark not in cards or (shown & ours if is_ours else voids[state.turn] >> suit & 1):
                continue
            if not is_ours:
                voids = _replaced(voids, state.turn, voids[state.turn] | shown if holds[state.turn] else 0)
                counts = tuple(each.count(UNSEEN) - (other == suit) for other, each in enumerate(state.suits))
                if not _some_deal_fits(counts, voids, hidden):
                    continue
            for suits, beats_best in self._plays(state, suit, mark):
                yield self._after(state, suit, suits, beats_best, voids, holds, sum(hidden))

    def _voids_shown(self, state: _State, suit: int) -> int:
        """The suits that a seat must be out of to play this one."""
        if state.led == NO_SUIT:
            return ALL_SUITS ^ 1 << suit if state.unbroken and suit == self.trump else 0
        if suit == state.led:
            return 0
        must_trump = self.rules.must_trump and self.trump not in (NO_SUIT, suit)
        return 1 << state.led | (1 << self.trump if must_trump else 0)

    def _plays(self, state: _State, suit: int, mark: str) -> Iterable[tuple[tuple[str, ...], bool]]:
        """The different ways to play a card of the suit: the cards then, and whether it is now the best."""
        cards, plays = state.suits[suit], {}
        wins_anyway = state.led == NO_SUIT or (suit == self.trump and BEST not in cards)
        cleared = tuple(each.replace(BEST, "") for each in state.suits)
        for rank in (rank for rank, card in enumerate(cards) if card == mark):
            lower, higher = cards[:rank], cards[rank + 1 :]
            if wins_anyway or BEST in lower:
                plays[_replaced(cleared, suit, lower.replace(BEST, "") + BEST + higher)] = True
            else:
                plays[_replaced(state.suits, suit, lower + higher)] = False
        return plays.items()

    def _after(
        self,
        state: _State,
        suit: int,
        suits: tuple[str, ...],
        beats_best: bool,
        voids: tuple[int, ...],
        holds: tuple[int, ...],
        hidden: int,
    ) -> _State:
        winner, won = state.turn if beats_best else state.winner, state.won
        turn, led = (state.turn + 1) % len(holds), suit if state.led == NO_SUIT else state.led
        if holds[turn] == holds[state.turn]:  # everybody has played
            suits = tuple(cards.replace(BEST, "") for cards in suits)
            won, turn, led = _replaced(won, winner, won[winner] + 1), winner, NO_SUIT
        suits = tuple(_shortened(cards, hidden) for cards in suits)
        unbroken = state.unbroken and suit != self.trump
        return _State(suits, voids, holds, state.bids, won, turn, led, winner, unbroken)


def _extreme(values: Iterable[float], pick: Callable[[float, float], float], limit: float) -> float:
    """The `min` or `max` of the values, without looking further once it is at its limit."""
    extreme = None
    for value in values:
        extreme = value if extreme is None else pick(extreme, value)
        if extreme == limit:
            break
    return limit if extreme is None else extreme


@cache
def _splits(tricks: int, players: int) -> list[list[int]]:
    """Every way to share the tricks out, as a count for each seat."""
    seats = range(players)
    return [[*map(winners.count, seats)] for winners in combinations_with_replacement(seats, tricks)]


@lru_cache(maxsize=4096)
def _shortened(cards: str, hidden: int) -> str:
    """A run of unseen cards longer than the others could hold between them is as good as one that long."""
    return re.sub(f"{UNSEEN}{{{hidden},}}", UNSEEN * hidden, cards)


@lru_cache(maxsize=4096)
def _some_deal_fits(counts: tuple[int, ...], voids: tuple[int, ...], holds: tuple[int, ...]) -> bool:
    """Hall's condition: every set of suits has enough cards for the seats that can hold nothing else."""
    return all(
        sum(held for held, void in zip(holds, voids, strict=True) if void | suits == ALL_SUITS)
        <= sum(count for suit, count in enumerate(counts) if suits >> suit & 1)
        for suits in range(ALL_SUITS + 1)
    )


def _replaced(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
