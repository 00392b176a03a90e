"""Medium counts the cards and the voids, and makes the move that it expects to score most.

- `tracker` notes which cards are unseen, who is out of which suit, and who still wants tricks.
- `candidates` rules out the cards that plainly go against its aim.
- `this_trick` gives the chance that a card takes the trick on the table, and who takes it otherwise.
- `outlook` judges the cards left in hand: how many tricks they force on it, and how many they can take.

A move is worth what the outlook says under the table's scoring. So after a miss it takes what it can where
tricks score, and stays close where the difference is lost. It leaves two jobs to `hard`: it doesn't guess the
others' cards from their bids, and it plays to spoil a bid only once its own is lost. Its constants were tuned
by playing it against itself.

Medium is the Daily's opponent, so a released `VERSION` never changes a move. It is the same on every machine:
it uses only whole numbers, shares nothing with other levels, and ignores the scores and the hand's number.
"""

from ohhell.bots.medium.candidates import candidate_cards
from ohhell.bots.medium.chance import CERTAIN
from ohhell.bots.medium.outlook import Forecast
from ohhell.bots.medium.this_trick import trick_outcome
from ohhell.bots.medium.tracker import CardTracker
from ohhell.game.cards import RANK_OF, SUIT_OF, Card, Move
from ohhell.game.position import Position

VERSION = 1

SHEDDING = 6  # thousandths of a made bid's points, a rank: low plain cards are the easier to steer with later


def choose(position: Position) -> Move:
    moves = position.legal_moves
    if len(moves) == 1:
        return moves[0]
    hand, tracker = position.hand, CardTracker(position)
    if hand.is_bidding:
        on_lead = position.seat == (hand.dealer + 1) % hand.rules.players
        outlook = Forecast(tracker, len(position.cards)).outlook(position.cards, on_lead)
        return max(hand.legal_bids, key=lambda bid: outlook.points(hand, bid, 0))
    cards = candidate_cards(position, tracker)
    if len(cards) == 1:
        return cards[0]
    forecast = Forecast(tracker, len(position.cards) - 1)
    return max(cards, key=lambda card: (_worth(position, tracker, forecast, card), -RANK_OF[card]))


def _worth(position: Position, tracker: CardTracker, forecast: Forecast, card: Card) -> int:
    """In thousandths of a point."""
    hand, worth = position.hand, 0
    rest = [held for held in position.cards if held != card]
    wins, value_to_us = trick_outcome(tracker, card)
    for takes_it, chance in ((True, wins), (False, CERTAIN - wins)):
        if chance:
            outlook = forecast.outlook(rest, on_lead=takes_it)
            worth += chance * outlook.points(hand, tracker.bid, tracker.won + takes_it) // CERTAIN
    if tracker.wants_every_trick:
        return worth
    if tracker.has_missed:
        return worth + value_to_us
    if SUIT_OF[card] == hand.trump:
        return worth
    return worth + SHEDDING * hand.points_for(tracker.bid, tracker.bid) * RANK_OF[card]
