"""What a careful player keeps in mind: the unseen cards, each rival's voids and wants, and its own needs."""

from bisect import bisect
from typing import NamedTuple

from ohhell.bots.medium.chance import CERTAIN, Chance, holds_none
from ohhell.game.cards import RANK_OF, SUIT_OF, SUITS, Card, Suit, of_suit
from ohhell.game.hand import Hand
from ohhell.game.position import Position
from ohhell.game.rules import Miss

# The chance that a rival takes a trick which it could also duck.
TAKES_WHEN_BID_MET = 308
TAKES_WHEN_SHORT = 311  # rising to certain as it needs all that are left
TAKES_WHEN_UNKNOWN = 749

# Thousandths of a rival's points for a made bid that one trick is taken to cost it, or to bring it.
COST_WHEN_BID_MET = 819
GAIN_WHEN_SHORT = 225


class Rival(NamedTuple):
    held: int
    may_hold: dict[Suit | None, int]  # by suit: the unseen cards, or 0 once it has shown out
    pool: int  # all the cards that it may hold
    takes: Chance  # that it takes a trick which it could also duck
    value_to_us: int  # what its taking a trick is worth to us, in thousandths of a point

    def holds_none(self, cards: int) -> Chance:
        return holds_none(cards, self.held, self.pool)

    def holds_instead(self, lacks: int, cards: int) -> Chance:
        """That it has none of `lacks` cards, and at least one of `cards` others."""
        return self.holds_none(lacks) - self.holds_none(lacks + cards)


class CardTracker:
    def __init__(self, position: Position) -> None:
        hand = self.hand = position.hand
        players, unseen, voids = hand.rules.players, position.unseen, hand.voids()
        self.bid, self.won = hand.bids[position.seat] or 0, hand.tricks_won[position.seat]
        self._needs, self._left = self.bid - self.won, len(position.cards)
        self._unseen_ranks: dict[Suit, list[int]] = {suit: [] for suit in SUITS}
        for card in reversed(unseen):
            self._unseen_ranks[SUIT_OF[card]].append(RANK_OF[card])

        self.rivals: list[Rival] = []  # clockwise from our left
        for step in range(1, players):
            seat = (position.seat + step) % players
            has_played = step >= players - len(hand.on_table)
            may_hold: dict[Suit | None, int] = {None: 0}
            for suit, ranks in self._unseen_ranks.items():
                may_hold[suit] = 0 if suit in voids[seat] else len(ranks)
            held, pool = self._left - has_played, sum(may_hold.values())
            self.rivals.append(Rival(held, may_hold, pool, *_takes_and_value(hand, seat)))

        # The chance that an unseen card is in somebody's hand, and not in the rest of the pack.
        self.in_play: Chance = CERTAIN * sum(rival.held for rival in self.rivals) // len(unseen)
        # Our trumps that no card still held can beat.
        self.sure_tricks = [card for card in of_suit(position.cards, hand.trump) if not self.threats_to(card)]

    def unseen_above(self, card: Card) -> int:
        ranks = self._unseen_ranks[SUIT_OF[card]]
        return len(ranks) - bisect(ranks, RANK_OF[card])

    def threats_to(self, card: Card) -> int:
        """The higher cards of its suit that a rival may hold."""
        return self.unseen_above(card) if any(rival.may_hold[SUIT_OF[card]] for rival in self.rivals) else 0

    @property
    def has_missed(self) -> bool:
        """Whatever is played from here. A sure trump can still be lost under one that is on the table."""
        can_be_lost = bool(of_suit(self.hand.on_table, self.hand.trump) and self.sure_tricks)
        return not len(self.sure_tricks) - can_be_lost <= self._needs <= self._left

    @property
    def has_enough(self) -> bool:
        """The sure tricks make the bid, and at this table one more would score less."""
        points = self.hand.points_for
        one_more_costs = points(self.bid, self.bid + 1) < points(self.bid, self.bid)
        return self._needs == len(self.sure_tricks) and one_more_costs

    @property
    def wants_every_trick(self) -> bool:
        miss = self.hand.rules.scoring.miss
        if self._needs > self._left:
            return miss is not Miss.ZERO
        return self._needs == self._left or (miss is Miss.TRICKS and self.has_missed)


def _takes_and_value(hand: Hand, seat: int) -> tuple[Chance, int]:
    bid, left, rules = hand.bids[seat], hand.size - len(hand.tricks), hand.rules
    if bid is None:
        return TAKES_WHEN_UNKNOWN, 0
    needs = bid - hand.tricks_won[seat]
    if needs > left:
        return CERTAIN, 0
    if needs < 0:
        takes = {Miss.ZERO: TAKES_WHEN_UNKNOWN, Miss.TRICKS: CERTAIN, Miss.DIFFERENCE: TAKES_WHEN_BID_MET}
        return takes[rules.scoring.miss], 0
    stake = hand.points_for(bid, bid)
    rivals = rules.players - 1  # we gain on their mean score, so one's loss counts for a share
    if needs == 0:
        return TAKES_WHEN_BID_MET, COST_WHEN_BID_MET * stake // rivals
    takes_when_short = TAKES_WHEN_SHORT + (CERTAIN - TAKES_WHEN_SHORT) * needs // left
    return takes_when_short, -(GAIN_WHEN_SHORT * stake * needs // (left * rivals))
