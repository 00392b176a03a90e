"""What a hand of cards will take.

Each card has two chances of winning a trick: when we try to lose with it, and when we try to win. Over the
hand, they give the fewest and the most tricks that we can steer to. A bid is made if it lies between them.
"""

from collections.abc import Sequence
from typing import NamedTuple

from ohhell.bots.medium.chance import CERTAIN, Chance, every_time, spread, tilt
from ohhell.bots.medium.count import Count
from ohhell.game.cards import SUIT_OF, Card, Suit
from ohhell.game.rules import Miss, Scoring


class Aim(NamedTuple):
    """What becomes of a card that we are trying to lose with, or to win with. All in thousandths."""

    trump_is_covered: Chance  # by any one higher trump that is in play
    plain_is_covered: Chance
    is_ruffed: int  # a factor on the chance that a rival can ruff, and wants to
    plain_is_played: Chance  # to its own suit, and not thrown away
    despite_guard: Chance  # that a lower card of the suit, played in its place, doesn't save it
    trump_length: int  # extra odds for each higher trump of ours, which draws the rivals'


DUCKING = Aim(375, 479, 1360, 705, 391, 766)
TRYING = Aim(228, 689, 1846, 1000, 1000, 1205)

# That a plain suit is never led, with one card left. With more cards it is that many times less likely.
NEVER_LED_ON_LEAD = 241
NEVER_LED_OFF_LEAD = 675

# How far the rivals' hunger for tricks moves the odds against our cards.
PRESSURE_ON_TRUMPS = 2533
PRESSURE_ON_PLAIN = 1423


class Outlook(NamedTuple):
    fewest: list[Chance]  # by number of tricks
    most: list[Chance]

    def points(self, scoring: Scoring, bid: int, won: int) -> int:
        """The score to expect, in thousandths, with `won` tricks taken already."""
        needs = bid - won
        overshoots = self.most if needs < 0 and scoring.miss is Miss.TRICKS else self.fewest
        misses = [(tricks, chance) for tricks, chance in enumerate(self.most) if tricks < needs]
        misses += [(tricks, chance) for tricks, chance in enumerate(overshoots) if tricks > needs]
        made = CERTAIN - sum(chance for _, chance in misses) if 0 <= needs < len(self.most) else 0
        return made * scoring.points(bid, bid) + sum(
            chance * scoring.points(bid, won + tricks) for tricks, chance in misses
        )


class Forecast:
    """Judges hands of `size` cards. The hands that one move can leave differ little, so it remembers cards."""

    def __init__(self, count: Count, size: int) -> None:
        self._count, self._size = count, size
        self._judged: dict[tuple[Card, int, int, bool], tuple[Chance, Chance]] = {}

    def outlook(self, cards: Sequence[Card], on_lead: bool) -> Outlook:
        """`cards` are by suit, highest first."""
        suits = [SUIT_OF[card] for card in cards]
        ducking, trying = [], []
        for place, card in enumerate(cards):
            above = place - suits.index(suits[place])
            key = card, above, suits.count(suits[place]) - above - 1, on_lead
            if key not in self._judged:
                self._judged[key] = self._wins(DUCKING, *key), self._wins(TRYING, *key)
            ducking.append(min(self._judged[key]))
            trying.append(self._judged[key][1])
        return Outlook(spread(ducking), spread(trying))

    def _wins(self, aim: Aim, card: Card, above: int, below: int, on_lead: bool) -> Chance:
        """That `card` takes a trick, when we hold `above` higher and `below` lower cards of its suit."""
        if SUIT_OF[card] == self._count.hand.trump:
            chance = self._escapes(card, aim.trump_is_covered)
            return tilt(
                chance, self._pressed(PRESSURE_ON_TRUMPS) * (CERTAIN + aim.trump_length * above) // CERTAIN
            )
        never_led = NEVER_LED_ON_LEAD if on_lead else NEVER_LED_OFF_LEAD
        chance = (
            self._escapes(card, aim.plain_is_covered)
            * self._not_ruffed(aim, SUIT_OF[card], above)
            * (CERTAIN - never_led // self._size)
            * self._as_choice_runs_out(aim.plain_is_played)
            * every_time(aim.despite_guard, below)
        )
        return tilt(chance // CERTAIN**4, self._pressed(PRESSURE_ON_PLAIN))

    def _escapes(self, card: Card, is_covered: Chance) -> Chance:
        """That none of the unseen cards above `card` falls on it."""
        falls = self._count.in_play * self._as_choice_runs_out(is_covered) // CERTAIN
        return every_time(CERTAIN - falls, self._count.unseen_above(card))

    def _not_ruffed(self, aim: Aim, suit: Suit, rounds_before: int) -> Chance:
        hand, rivals, safe = self._count.hand, self._count.rivals, CERTAIN
        for rival in rivals:
            followers = max(0, rival.may_hold[suit] - rounds_before * len(rivals))
            can = tilt(rival.holds_instead(followers, rival.may_hold[hand.trump]), rival.strength)
            will = CERTAIN if hand.rules.must_trump else self._as_choice_runs_out(rival.keenness)
            safe = safe * max(0, CERTAIN - can * will * aim.is_ruffed // CERTAIN**2) // CERTAIN
        return safe

    def _as_choice_runs_out(self, chance: Chance) -> Chance:
        """What a player may avoid with many cards in hand is forced with one."""
        return chance + (CERTAIN - chance) // self._size

    def _pressed(self, weight: int) -> int:
        """A factor on our odds: below 1 when the rivals want more than their share."""
        push = weight * self._count.pressure // CERTAIN
        return CERTAIN - push if push < 0 else CERTAIN**2 // (CERTAIN + push)
