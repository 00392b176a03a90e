"""Easy plays by rules of thumb, as a beginner does. It never counts cards, and ignores the others' bids.

It bids by adding up its trumps and high cards, and trusts the high cards too much. While it wants tricks it
leads its best card and takes what it can. Once it has enough it plays low, and thinks of shedding a high card
only when it is last to play. A sure trump counts as a trick won, so it doesn't chase one more. After a
miss it follows the table's scoring: it takes what it can where tricks score, and otherwise stays as close to
its bid as it can.
"""

from ohhell.game.cards import RANK_OF, RANKS, SUIT_OF, Bid, Card, Move
from ohhell.game.position import Position
from ohhell.game.rules import Miss
from ohhell.game.trick import beats, winning_card

# In tenths of a trick at a table of four, from the ace down. The last stands for every lower card too.
TRUMP_WORTH = (10, 9, 7, 5, 3)
PLAIN_WORTH = (9, 6, 3, 0)
NO_TRUMPS_WORTH = (10, 8, 5, 3, 1, 0)
TRICK = 10
SHORT_HAND, SHORT_TRUMP_WORTH = 2, 6  # with so few cards, even a small trump is likely to win


def choose(position: Position) -> Move:
    return _bid(position) if position.hand.is_bidding else _card(position)


def _bid(position: Position) -> Bid:
    hand, sure = position.hand, _sure_trumps(position)
    likely = sum(_worth(position, card) for card in position.cards if card not in sure)
    # A short pack is all high cards, and a full table leaves fewer tricks for each.
    likely = likely * 4 * hand.rules.pack_size // (hand.rules.players * 52)
    estimate = len(sure) * TRICK + likely
    return min(hand.legal_bids, key=lambda bid: (bid < len(sure), abs(bid * TRICK - estimate)))


def _worth(position: Position, card: Card) -> int:
    hand, below_ace = position.hand, RANKS.index("A") - RANK_OF[card]
    is_trump = SUIT_OF[card] == hand.trump
    worths = TRUMP_WORTH if is_trump else PLAIN_WORTH if hand.trump else NO_TRUMPS_WORTH
    worth = worths[min(below_ace, len(worths) - 1)]
    return max(worth, SHORT_TRUMP_WORTH) if is_trump and hand.size <= SHORT_HAND else worth


def _sure_trumps(position: Position) -> list[Card]:
    """Its trumps in an unbroken run from the ace, counting the turn-up."""
    sure: list[Card] = []
    if trump := position.hand.trump:
        for rank in reversed(RANKS):
            if rank + trump in position.cards:
                sure.append(rank + trump)
            elif rank + trump != position.hand.turn_up:
                break
    return sure


def _card(position: Position) -> Card:
    hand = position.hand
    weakest_first = sorted(
        position.legal_cards, key=lambda card: (SUIT_OF[card] == hand.trump, RANK_OF[card])
    )
    wants_trick = _wants_trick(position)
    if not hand.on_table:
        return weakest_first[-1 if wants_trick else 0]
    best = winning_card(hand.on_table, hand.trump)
    winners = [card for card in weakest_first if beats(card, best, hand.trump)]
    losers = [card for card in weakest_first if card not in winners]
    is_last = len(hand.on_table) == hand.rules.players - 1
    if not wants_trick:
        return (losers or winners)[-1 if is_last else 0]
    if not winners:
        return losers[0]
    is_ruff = SUIT_OF[winners[0]] != hand.led
    return winners[0 if is_last or is_ruff else -1]


def _wants_trick(position: Position) -> bool:
    hand = position.hand
    needed = (hand.bids[position.seat] or 0) - hand.tricks_won[position.seat]
    spare = needed - len(_sure_trumps(position))
    if spare < 0:
        return hand.rules.scoring.miss is Miss.TRICKS
    return spare > 0 or needed == len(position.cards)
