"""What a careful player keeps in mind: the unseen cards, and each rival's voids and wants."""

from bisect import bisect
from typing import NamedTuple

from ohhell.bots.medium.chance import CERTAIN, Chance, holds_none
from ohhell.game.cards import RANK_OF, SUIT_OF, SUITS, Card, Suit
from ohhell.game.hand import Hand
from ohhell.game.position import Position
from ohhell.game.rules import Miss

# The chance that a rival takes a trick which it could also duck.
KEEN_WHEN_FULL = 308
KEEN_WHEN_SHORT = 311  # rising to certain as it needs all that are left
KEEN_WHEN_UNKNOWN = 749

STRENGTH_BY_NEED = 1728  # a rival that needs all the tricks left holds winners at these extra odds

# Thousandths of a rival's points for a made bid that one trick is reckoned to cost it, or to bring it.
COST_WHEN_FULL = 819
GAIN_WHEN_SHORT = 225


class Rival(NamedTuple):
    held: int
    may_hold: dict[Suit | None, int]  # by suit: the unseen cards, or 0 once it has shown out
    pool: int  # all the cards that it may hold
    wants: int  # thousandths of a trick
    keenness: Chance
    strength: int = CERTAIN  # a factor on the odds of its holding a winner
    spoils: int = 0  # what its taking a trick is worth to us, in thousandths of a point

    def holds_none(self, cards: int) -> Chance:
        return holds_none(cards, self.held, self.pool)

    def holds_instead(self, lacks: int, cards: int) -> Chance:
        """That it has none of `lacks` cards, and at least one of `cards` others."""
        return self.holds_none(lacks) - self.holds_none(lacks + cards)


class Count:
    def __init__(self, position: Position) -> None:
        hand = self.hand = position.hand
        players, unseen, voids = hand.rules.players, position.unseen, hand.voids()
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
            self.rivals.append(_size_up(hand, seat, len(position.cards) - has_played, may_hold))

        # The chance that an unseen card is in somebody's hand, and not in the rest of the pack.
        self.in_play: Chance = CERTAIN * sum(rival.held for rival in self.rivals) // len(unseen)
        # How much more of each trick the rivals want than their fair share; below 0 they are ducking.
        wanted = sum(rival.wants for rival in self.rivals) // len(position.cards)
        self.pressure = wanted - CERTAIN * (players - 1) // players

    def unseen_above(self, card: Card) -> int:
        ranks = self._unseen_ranks[SUIT_OF[card]]
        return len(ranks) - bisect(ranks, RANK_OF[card])


def _size_up(hand: Hand, seat: int, held: int, may_hold: dict[Suit | None, int]) -> Rival:
    bid, left, rules = hand.bids[seat], hand.size - len(hand.tricks), hand.rules
    cards = held, may_hold, sum(may_hold.values())
    if bid is None:
        return Rival(*cards, wants=CERTAIN * left // rules.players, keenness=KEEN_WHEN_UNKNOWN)
    needs = bid - hand.tricks_won[seat]
    if needs > left:
        return Rival(*cards, wants=CERTAIN * left, keenness=CERTAIN)
    if needs < 0:
        keenness = {Miss.ZERO: KEEN_WHEN_UNKNOWN, Miss.TRICKS: CERTAIN, Miss.DIFFERENCE: KEEN_WHEN_FULL}
        return Rival(*cards, wants=0, keenness=keenness[rules.scoring.miss])
    stake, rivals = (
        rules.scoring.points(bid, bid),
        rules.players - 1,
    )  # a rival's loss is shared among them all
    if needs == 0:
        return Rival(*cards, wants=0, keenness=KEEN_WHEN_FULL, spoils=COST_WHEN_FULL * stake // rivals)
    return Rival(
        *cards,
        wants=CERTAIN * needs,
        keenness=KEEN_WHEN_SHORT + (CERTAIN - KEEN_WHEN_SHORT) * needs // left,
        strength=CERTAIN + STRENGTH_BY_NEED * needs // left,
        spoils=-(GAIN_WHEN_SHORT * stake * needs // (left * rivals)),
    )
