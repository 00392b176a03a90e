"""What a learning agent sees and does, as numbers: the same for one position as for many deals at once.

Actions 0 to 51 play a card, numbered as in `CARDS`, and action 52 + n bids n. docs/sim.md lists the flags of
an observation.
"""

from collections.abc import Sequence
from operator import index
from typing import SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ohhell.bots.batch import HandBatch
from ohhell.bots.masks import BIT, CARDS, NO_CARD, NUMBER, SUIT, Ints, mask_of
from ohhell.game.cards import Card, Move
from ohhell.game.hand import Hand
from ohhell.game.position import Position
from ohhell.game.rules import Rules
from ohhell.sim import positions
from ohhell.sim.positions import AnyPosition

Vector: TypeAlias = NDArray[np.int8]  # of zeros and ones; with a first axis for the deal, if there are many

FIRST_BID = len(CARDS)


def action_of(move: Move) -> int:
    return NUMBER[move] if isinstance(move, str) else FIRST_BID + move


def move_of(action: SupportsIndex) -> Move:
    number = index(action)
    return CARDS[number] if 0 <= number < FIRST_BID else number - FIRST_BID


def count_actions(rules: Rules) -> int:
    return FIRST_BID + max(rules.hand_sizes) + 1


def observe(position: AnyPosition) -> Vector:
    """What the seat on turn can see of the hand."""
    position = positions.position(position)
    return observe_seat(position.hand, position.seat, position.cards)


def mask(position: AnyPosition) -> Vector:
    """By action, whether it is legal."""
    position = positions.position(position)
    _check_size(position.hand.rules, position.hand.size)
    flags = np.zeros(count_actions(position.hand.rules), np.int8)
    flags[[action_of(move) for move in position.legal_moves]] = 1
    return flags


def observe_seat(hand: Hand, seat: int, cards: Sequence[Card]) -> Vector:
    """What any seat can see, on turn or not."""
    batch = HandBatch.of([Position(hand, (), ())])
    batch.seats[:] = np.roll(batch.seats, hand.turn - seat, 1)
    batch.held[0] = mask_of(cards)
    turn_up = np.array([NUMBER.get(hand.turn_up or "", NO_CARD)])
    flags: Vector = observe_batch(batch, hand.rules, turn_up, np.array([mask_of(hand.on_table)]))[0]
    return flags


def observe_batch(batch: HandBatch, rules: Rules, turn_up: Ints, on_table: Ints) -> Vector:
    """For the seat in row 0 of each hand. `turn_up` is a card's number, and `on_table` is a set of cards."""
    _check_size(rules, batch.size[0])
    players, counts = batch.players, max(rules.hand_sizes) + 1
    fields = [
        (batch.held[0], 52),
        (BIT[turn_up], 52),
        (BIT[batch.trump], 5),
        (BIT[batch.size], counts),
        (BIT[players - 1 - batch.order[0]], players),  # the dealer bids last
    ]
    voids = sum((batch.void & SUIT[suit] != 0) << suit for suit in range(4))
    # `NO_BID` is -1, and the last of `BIT` is empty.
    by_seat = zip(BIT[batch.bid], BIT[batch.won], np.asarray(voids), batch.played, strict=True)
    for bid, won, void, played in by_seat:
        fields += [(bid, counts), (won, counts), (void, 4), (played & ~on_table, 52), (played & on_table, 52)]
    return _unpack(fields)


def mask_batch(batch: HandBatch, rules: Rules) -> Vector:
    _check_size(rules, batch.size[0])
    legal, none = legal_bits(batch), np.zeros(len(batch), np.int64)
    cards, bids = (none, legal) if batch.is_bidding else (legal, none)
    return _unpack([(cards, FIRST_BID), (bids, count_actions(rules) - FIRST_BID)])


def legal_bits(batch: HandBatch) -> Ints:
    """Each hand's legal bids or cards, as a bit mask."""
    if not batch.is_bidding:
        return batch.playable()
    bids, is_legal = batch.options()
    legal: Ints = (is_legal << bids).sum(0)
    return legal


def _unpack(fields: Sequence[tuple[Ints, int]]) -> Vector:
    """[hand, flag]: of each field's bit masks, the lowest so many bits."""
    masks, widths = zip(*fields, strict=True)
    bits = np.unpackbits(np.stack(masks, 1, dtype="<i8").view(np.uint8), 1, bitorder="little").view(np.int8)
    return np.concatenate([bits[:, 64 * at : 64 * at + width] for at, width in enumerate(widths)], 1)


def _check_size(rules: Rules, size: int) -> None:
    if size > max(rules.hand_sizes):
        raise ValueError(
            f"Observations and masks under these rules have room for {max(rules.hand_sizes)} cards a seat, "
            f"and this hand has {size}. Use rules whose `hand_sizes` go as high."
        )
