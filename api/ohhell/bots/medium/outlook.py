"""What a hand of cards will take.

Each card has two chances of winning a trick: when we try to lose with it, and when we try to win. Over the
hand, they give the fewest and the most tricks that we can steer to. A bid is made if it lies between them.
"""

from collections.abc import Sequence
from typing import NamedTuple

from ohhell.bots.medium.chance import CERTAIN, Chance, all_of, count_distribution, every_time, scale_odds
from ohhell.bots.medium.tracker import CardTracker
from ohhell.game.cards import SUIT_OF, Card, Suit
from ohhell.game.hand import Hand
from ohhell.game.rules import Miss


class CardChances(NamedTuple):
    """What becomes of a card that we are trying to lose with, or to win with. All in thousandths."""

    trump_is_covered: Chance  # by any one higher trump that is in play
    plain_is_covered: Chance
    guarded_is_covered: Chance  # instead, for as many higher cards as we have lower ones to wait with
    is_ruffed: int  # a factor on the chance that a rival can ruff, and wants to
    plain_is_played: Chance  # to its own suit, and not thrown away
    guard_fails: Chance  # that a lower card of the suit, played in its place, doesn't save it
    trump_length: int  # extra odds for each higher trump of ours, which draws the rivals'
    wins_late: Chance  # that a plain card wins whatever its rank; grows with the tricks to come for each seat


DUCKING = CardChances(375, 430, 430, 1200, 880, 600, 766, 16)
TRYING = CardChances(228, 560, 560, 1700, 1000, 1000, 1205, 36)
NO_TRUMPS_DUCKING = DUCKING._replace(
    plain_is_covered=500, guarded_is_covered=500, guard_fails=800, wins_late=8
)
NO_TRUMPS_TRYING = TRYING._replace(plain_is_covered=880, guarded_is_covered=300, wins_late=20)

# Divided by the cards left, the chance that a plain suit is never led.
NEVER_LED_ON_LEAD = 241
NEVER_LED_OFF_LEAD = 675


class Outlook(NamedTuple):
    fewest: list[Chance]  # by number of tricks
    most: list[Chance]

    def points(self, hand: Hand, bid: int, won: int) -> int:
        """The score to expect, in thousandths, with `won` tricks taken already."""
        needs = bid - won
        overshoots = self.most if needs < 0 and hand.rules.scoring.miss is Miss.TRICKS else self.fewest
        misses = [(tricks, chance) for tricks, chance in enumerate(self.most) if tricks < needs]
        misses += [(tricks, chance) for tricks, chance in enumerate(overshoots) if tricks > needs]
        made = CERTAIN - sum(chance for _, chance in misses) if 0 <= needs < len(self.most) else 0
        return made * hand.points_for(bid, bid) + sum(
            chance * hand.points_for(bid, won + tricks) for tricks, chance in misses
        )


class Forecast:
    """Judges hands of `size` cards. The hands that one move can leave are alike, so it remembers cards."""

    def __init__(self, tracker: CardTracker, size: int) -> None:
        self._tracker, self._size = tracker, size
        self._aims = (DUCKING, TRYING) if tracker.hand.trump else (NO_TRUMPS_DUCKING, NO_TRUMPS_TRYING)
        self._judged: dict[tuple[Card, int, int, bool], list[Chance]] = {}

    def outlook(self, cards: Sequence[Card], on_lead: bool) -> Outlook:
        """`cards` are by suit, highest first."""
        suits = [SUIT_OF[card] for card in cards]
        ducking, trying = [], []
        for place, card in enumerate(cards):
            above = place - suits.index(suits[place])
            key = card, above, suits.count(suits[place]) - above - 1, on_lead
            if key not in self._judged:
                self._judged[key] = [self._wins(aim, *key) for aim in self._aims]
            ducking.append(min(self._judged[key]))
            trying.append(self._judged[key][1])
        return Outlook(count_distribution(ducking), count_distribution(trying))

    def _wins(self, aim: CardChances, card: Card, above: int, below: int, on_lead: bool) -> Chance:
        """That `card` takes a trick, when we hold `above` higher and `below` lower cards of its suit."""
        hand, threats = self._tracker.hand, self._tracker.threats_to(card)
        if SUIT_OF[card] == hand.trump:
            return scale_odds(
                self._escapes(threats, aim.trump_is_covered), CERTAIN + aim.trump_length * above
            )
        # With no trumps a leader runs its own suits. The fewer cards are dealt, the less we can follow.
        is_played = aim.plain_is_played if hand.trump else self._tracker.in_play
        on_rank = all_of(
            self._escapes(max(0, threats - below), aim.plain_is_covered),
            self._escapes(min(threats, below), aim.guarded_is_covered),
            self._not_ruffed(aim, SUIT_OF[card], above),
            self._suit_is_led(on_lead),
            self._towards_forced(is_played),
            every_time(aim.guard_fails, below),
        )
        wins_late = aim.wins_late * (self._size - 1) // hand.rules.players
        return on_rank + all_of(CERTAIN - on_rank, wins_late)

    def _escapes(self, threats: int, is_covered: Chance) -> Chance:
        """That none of so many higher cards falls on ours."""
        falls = self._tracker.in_play * self._towards_forced(is_covered) // CERTAIN
        return every_time(CERTAIN - falls, threats)

    def _suit_is_led(self, on_lead: bool) -> Chance:
        if on_lead and self._size == 1:
            return CERTAIN
        return CERTAIN - (NEVER_LED_ON_LEAD if on_lead else NEVER_LED_OFF_LEAD) // self._size

    def _not_ruffed(self, aim: CardChances, suit: Suit, rounds_before: int) -> Chance:
        hand, rivals, safe = self._tracker.hand, self._tracker.rivals, CERTAIN
        is_ruffed = self._towards_forced(aim.is_ruffed)
        for rival in rivals:
            followers = max(0, rival.may_hold[suit] - rounds_before * len(rivals))
            can = rival.holds_instead(followers, rival.may_hold[hand.trump])
            will = CERTAIN if hand.rules.must_trump else self._towards_forced(rival.takes)
            safe = safe * max(0, CERTAIN - can * will * is_ruffed // CERTAIN**2) // CERTAIN
        return safe

    def _towards_forced(self, chance: Chance) -> Chance:
        """Nearer to 1 as the hand shrinks: what a player may avoid with many cards is forced with one."""
        return chance + (CERTAIN - chance) // self._size
