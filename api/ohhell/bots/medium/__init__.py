"""Medium counts the cards and the voids, and makes the move that it expects to score most.

- `count` notes which cards are unseen, who is out of which suit, and who still wants tricks.
- `this_trick` gives the chance that a card takes the trick on the table, and who takes it otherwise.
- `outlook` judges the cards left in hand: how many tricks they force on it, and how many they can take.

A bid is worth what the outlook says under the table's scoring, and a card likewise, with a little more for
spoiling the others' bids. So after a miss it takes what it can where tricks score, stays close where the
difference is lost, and otherwise plays to spoil. Its constants were tuned by playing it against itself.

Medium is the Daily's opponent, so a released `VERSION` never changes a move. It is the same on every machine:
it reckons in whole numbers, shares nothing with other levels, and ignores the scores and the hand's number.
"""

from ohhell.bots.medium.chance import CERTAIN
from ohhell.bots.medium.count import Count
from ohhell.bots.medium.outlook import Forecast
from ohhell.bots.medium.this_trick import prospects
from ohhell.game.cards import RANK_OF, Card, Move
from ohhell.game.position import Position

VERSION = 1

SHEDDING = 44  # thousandths of a point a rank: low cards are the easier to steer with later


def choose(position: Position) -> Move:
    moves = position.legal_moves
    if len(moves) == 1:
        return moves[0]
    hand, count = position.hand, Count(position)
    if hand.is_bidding:
        on_lead = position.seat == (hand.dealer + 1) % hand.rules.players
        outlook = Forecast(count, len(position.cards)).outlook(position.cards, on_lead)
        return max(hand.legal_bids, key=lambda bid: outlook.points(hand.rules.scoring, bid, 0))
    forecast = Forecast(count, len(position.cards) - 1)
    return max(position.legal_cards, key=lambda card: _worth(position, count, forecast, card))


def _worth(position: Position, count: Count, forecast: Forecast, card: Card) -> int:
    """In thousandths of a point."""
    hand = position.hand
    bid, won = hand.bids[position.seat] or 0, hand.tricks_won[position.seat]
    rest = [held for held in position.cards if held != card]
    wins, spoils = prospects(count, card)
    worth = spoils + SHEDDING * RANK_OF[card]
    for takes_it, chance in ((True, wins), (False, CERTAIN - wins)):
        if chance:
            outlook = forecast.outlook(rest, on_lead=takes_it)
            worth += chance * outlook.points(hand.rules.scoring, bid, won + takes_it) // CERTAIN
    return worth
