"""The cards worth weighing: where the aim in a trick is clear, those that go against it are left out.

The outlook is only an estimate, and alone it would now and then throw a bid away.
"""

from collections.abc import Sequence

from ohhell.bots.medium.tracker import CardTracker
from ohhell.game.cards import SUIT_OF, Card
from ohhell.game.position import Position
from ohhell.game.trick import beats, winning_card


def candidate_cards(position: Position, tracker: CardTracker) -> list[Card]:
    hand, legal = position.hand, position.legal_cards
    if not hand.on_table:
        return _highest_of_each_suit(legal) if tracker.wants_every_trick else legal
    best = winning_card(hand.on_table, hand.trump)
    winners = [card for card in legal if beats(card, best, hand.trump)]
    losers = [card for card in legal if card not in winners]
    if tracker.wants_every_trick:
        is_last = len(hand.on_table) == hand.rules.players - 1
        return winners if winners and not is_last else _lowest_of_each_suit(winners or losers)
    spare = [card for card in losers if card not in tracker.sure_tricks]
    return _highest_of_each_suit(spare) if spare and tracker.has_enough else legal


def _lowest_of_each_suit(cards: Sequence[Card]) -> list[Card]:
    """`cards` are by suit, highest first."""
    return list({SUIT_OF[card]: card for card in cards}.values())


def _highest_of_each_suit(cards: Sequence[Card]) -> list[Card]:
    return _lowest_of_each_suit(cards[::-1])
