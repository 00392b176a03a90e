"""What the seat on turn sees, as numbers for the network: some for the table, and some for each card held.

Nothing names a suit or a seat, so what is learned about one holds for all. A table of any size is described
as four seats: this one, the next, all those between pooled, and the previous. At a table of two, the
opponent is both the next and the previous.

Add features at the end of a list only: training starts from earlier weights, which know them by position.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ohhell.bots.batch import HandBatch
from ohhell.bots.masks import (
    ABOVE,
    BEATERS,
    BELOW,
    BIT,
    NO_SUIT,
    SAME_SUIT,
    SUIT,
    Flags,
    Floats,
    Ints,
    mask_of,
    numbers_in,
)
from ohhell.game.cards import pack

count = np.bitwise_count
union = np.bitwise_or.reduce

_THIRD, _FIFTH = np.float32(1 / 3), np.float32(1 / 5)
_ABOVE_AND_BELOW = np.array([ABOVE, BELOW])
_RANK = (np.arange(52) % 13 / 12).astype(np.float32)
_HONOURS = mask_of(pack(16))
_SLOPE_SCALES = np.array([[1], [3], [6], [4], [4], [2]], np.float32)


class Features(NamedTuple):
    table: Floats  # [feature, hand]
    cards: Floats  # [feature, card, hand]


class _Shared(NamedTuple):
    """What both kinds of feature are made from."""

    unseen: Ints
    likely: Ints  # by seat: the unseen cards that its play has given no reason to doubt
    wanted: NDArray[np.int8]  # by seat: tricks short of its bid
    stake: Floats  # by seat: what its bid is worth, or 0 once it is out of reach
    to_come: Flags  # by seat: it moves later in this trick or round of bids
    log_undealt: Floats  # of the chance that an unseen card is in nobody's hand
    log_elsewhere: Floats  # of the chance that it is not in a given hand


def features(batch: HandBatch) -> Features:
    unseen, wanted = batch.unseen(), (batch.bid - batch.won).astype(np.int8)
    to_come = np.arange(batch.players)[:, None] < batch.players - batch.place
    to_come[0] = False
    hidden = np.maximum(count(unseen), np.float32(1))
    in_hands = ((batch.players - 1) * batch.left - batch.place * (not batch.is_bidding)).astype(np.float32)
    shared = _Shared(
        unseen,
        unseen & ~(batch.void | batch.unlikely),
        wanted,
        batch.scorings.made[batch.bid, batch.scoring] * ((wanted >= 0) & (wanted <= batch.left)),
        to_come,
        np.log(np.maximum(1 - in_hands / hidden, 0.01)),
        np.log(np.maximum(1 - batch.left / hidden, 0.01)),
    )
    return Features(_of_table(batch, shared), _of_cards(batch, shared))


def _of_table(batch: HandBatch, shared: _Shared) -> Floats:
    unseen, players, left = shared.unseen, batch.players, batch.left
    trumps, led, mine = SUIT[batch.trump], SUIT[batch.led], batch.held[0]
    over, under = _ABOVE_AND_BELOW[:, batch.best]
    counts = count([unseen & trumps, unseen & led, unseen & over, unseen & under, mine & trumps, mine & led])
    side_suits = np.where(SUIT[:4, None] == trumps, 9, count(mine & SUIT[:4, None]))
    unclaimed = left - np.maximum(shared.wanted, 0).sum(0)
    # Tables of two, and of eight or more, look like the nearest of the others but for the last features.
    nearest = min(max(players, 3), 7)
    stage = [left / 8, batch.is_bidding, nearest / 4 - 1, 1, *(nearest == seats for seats in (3, 5, 6, 7))]
    # Large inputs learn quickly at a learning rate that is low enough to leave the other tables undisturbed.
    beyond = 4 * np.array([players < 3, players > 7, players > 8, players > 9])
    slopes = batch.scorings.slopes[:, batch.scoring] * _SLOPE_SCALES
    seats = _of_seats(batch, shared)
    return _join(
        _as_four_seats(seats),
        # The stage of the hand and the number of seats. The 1 is the first layer's bias.
        np.array([*stage, *(left > tricks for tricks in range(1, 13))])[:, None].repeat(len(batch), 1),
        # The scoring and the rules.
        slopes[:5],
        [batch.hook, batch.must_trump],
        # The trick: last to play, no trumps, trumps led, and whether a trump is winning.
        [batch.place == players - 1, trumps == 0, led == trumps, over & trumps != 0],
        # Progress, and the tricks that nobody wants.
        np.array([batch.size, batch.size - left, batch.place, batch.order[0], unclaimed], np.float32)
        * _FIFTH,
        _thresholds(batch.place, 0, 3),
        _thresholds(unclaimed, -4, 4),
        # The cards that matter to this trick, and the chance that none is in play.
        counts * _THIRD,
        counts == 0,
        np.exp(counts[:4] * shared.log_undealt),
        np.exp(shared.log_undealt)[None],
        # Our shape: trumps, then voids, singletons and doubletons.
        _thresholds(counts[4], 1, 5),
        _one_hot(side_suits, 0, 3).sum(1) * _THIRD,
        # The scoring of a made 0, and whether trumps have yet to be broken.
        [slopes[5], batch.unbroken],
        # The seat that is winning the trick, and those still to move: pooling hides both at a large table.
        (seats * (batch.order == batch.winner)).sum(1),
        (seats[:, 1:] * shared.to_come[1:]).sum(1) * np.float32(0.5),
        _as_four_seats(_of_histories(batch)),
        beyond[:, None].repeat(len(batch), 1),
    )


def _of_seats(batch: HandBatch, shared: _Shared) -> Floats:
    """[feature, seat, hand]"""
    wanted, trumps, led = shared.wanted, SUIT[batch.trump], SUIT[batch.led]
    bid, short = np.maximum(batch.bid, 0).astype(np.float32), np.maximum(wanted, np.float32(0))
    can_make = (wanted >= 0) & (wanted <= batch.left)
    kinds = np.array([trumps, led, BEATERS[batch.trump, batch.best] & (led | trumps), BELOW[batch.best]])
    may_hold = count(shared.likely & kinds[:, None])
    return _join(
        # Its bid, how far it is from it, and its part in this trick.
        _one_hot(wanted, 0, 5) & can_make,
        [batch.bid >= 0, can_make, wanted == batch.left, batch.bid == 0],
        [shared.to_come, batch.order == batch.winner],
        [short * _THIRD, short / batch.left, bid * _THIRD, shared.stake],
        # What it has shown of trumps and of the suit led.
        batch.void & kinds[:2, None] != 0,
        count(batch.played & kinds[:2, None]) * _THIRD,
        # What it may hold of those, and of the cards that would win or lose this trick.
        may_hold * _FIFTH,
        may_hold[::2] == 0,
    )


def _of_histories(batch: HandBatch) -> Floats:
    """[feature, seat, hand]: what each seat's bid says about its cards, and the honours it has spent."""
    bid, honours = np.maximum(batch.bid, 0), batch.played & _HONOURS
    bid_before = ((batch.order[:, None] > batch.order) * bid).sum(1)
    excess = (
        (bid_before + bid - batch.size) * batch.hook * (batch.order == batch.players - 1) * (batch.bid >= 0)
    )
    return _join(
        [batch.order / batch.players, bid_before / batch.size],
        # A dealer one over or under the barred bid may have wanted that bid.
        [excess == 1, excess == -1],
        [count(honours) * _THIRD, count(honours & SUIT[batch.trump]), count(batch.void) * np.float32(1 / 26)],
    )


def _of_cards(batch: HandBatch, shared: _Shared) -> Floats:
    unseen, likely, to_come = shared.unseen, shared.likely, shared.to_come
    mine, played, void = batch.held[0], batch.played, batch.void
    cards = numbers_in(mine)
    ranges = _ABOVE_AND_BELOW.take(cards, 1)
    over_lowest, under_highest = union(ranges, 1)
    is_short = shared.wanted > 0
    rivals = [union(likely * (to_come & is_short)), union(likely * (to_come & ~is_short))]
    holders = np.array([unseen, mine, *rivals, *_others(likely)])
    beside = count(holders[:, None, None] & ranges)  # [holder, above or below, card, hand]
    (higher, lower), (_, mine_lower) = beside[:2]
    groups = np.array(
        [unseen, mine, unseen & ~over_lowest, unseen & ~under_highest, played[0], *_others(played)]
    )
    in_suit = count(groups[:, None] & SAME_SUIT[cards])
    takers = BEATERS[batch.trump, batch.best] * (batch.led != NO_SUIT)
    sets = [
        SUIT[batch.trump],
        SUIT[batch.led],
        takers,
        batch.playable(),
        union(void * to_come),
        *_others(void),
    ]
    is_in = np.array(sets)[:, None] & BIT[cards] != 0
    return _join(
        # The higher and the lower cards of its suit, by who may hold them.
        beside.reshape(-1, *cards.shape) * _FIFTH,
        beside[1:4].reshape(-1, *cards.shape) == 0,
        # Its suit as a whole: unseen, ours, beyond our lowest and highest, and played.
        in_suit * _THIRD,
        in_suit[2:4] == 0,
        # Whether it is a trump, follows, takes the trick, is legal, and is of a suit that others lack.
        is_in,
        _one_hot(higher, 0, 3),
        _one_hot(lower, 0, 3),
        _one_hot(in_suit[1], 1, 3),
        # The chances that nothing higher or lower is in play, and that a given seat is void.
        np.exp(beside[0] * shared.log_undealt),
        np.exp(in_suit[:1] * shared.log_elsewhere),
        # Its rank, outright and among the unseen, and whether we have the low cards to guard it.
        [_RANK[cards], (lower + _THIRD) / (in_suit[0] + 2 * _THIRD)],
        (higher <= mine_lower)[None],
        # Whether it is our cheapest winner of this trick, or our highest loser.
        [is_in[2] & (ranges[1] & mine & takers == 0), ~is_in[2] & (ranges[0] & mine & ~takers == 0)],
        _trick_chances(batch, shared, ranges, is_trump=is_in[0]),
    )


def _trick_chances(batch: HandBatch, shared: _Shared, ranges: Ints, is_trump: Flags) -> Floats:
    """[feature, card, hand]: how each card would fare if led, taking every likely card as equally likely."""
    likely, wanted, stake = shared.likely[1:], shared.wanted[1:, None], shared.stake[1:, None]
    log_lacks = np.log(np.maximum(1 - batch.left / np.maximum(count(likely), np.float32(1)), 0.01))[:, None]
    no_higher, no_lower = np.exp(count(likely[:, None] & ranges[:, None]) * log_lacks)  # [seat, card, hand]
    void = no_higher * no_lower
    ruffs = void * (1 - np.exp(count(likely & SUIT[batch.trump])[:, None] * log_lacks)) * ~is_trump
    can_beat, must_beat = 1 - no_higher + ruffs, no_lower - void
    is_full = wanted == 0
    beats = np.where(is_full, must_beat, can_beat)
    by_seat = np.array([can_beat, must_beat, beats, ruffs * ~is_full])
    to_come = shared.to_come[1:, None]
    spoils = must_beat * (stake * is_full)
    return _join(
        # That no seat can beat it, must, will or ruffs it: of all the others, then of those still to play.
        (1 - by_seat).prod(1),
        (1 - by_seat * to_come).prod(1),
        # The bids that it would spoil by forcing a trick on a seat that has enough.
        [spoils.sum(0), (spoils * to_come).sum(0)],
    )


def _as_four_seats(by_seat: Floats) -> Floats:
    _, players, hands = by_seat.shape
    if players != 4:
        between = by_seat[:, 2:-1].sum(1, keepdims=True) / np.float32(max(players - 3, 1) ** 0.5)
        by_seat = np.concatenate([by_seat[:, :2], between, by_seat[:, -1:]], 1)
    return by_seat.reshape(-1, hands)


def _others(masks: Ints) -> tuple[Ints, Ints, Ints]:
    return masks[1], union(masks[2:-1]), masks[-1]


def _one_hot(values: NDArray[Any], start: int, stop: int) -> Flags:
    """Of two-dimensional values: a layer for each number in the range."""
    equal: Flags = values == np.arange(start, stop, dtype=np.int8)[:, None, None]
    return equal


def _thresholds(values: NDArray[Any], start: int, stop: int) -> Flags:
    """A row for each number in the range: whether the value is over it."""
    return values > np.arange(start, stop, dtype=np.int8)[:, None]


def _join(*rows: Any) -> Floats:
    return np.concatenate(rows, dtype=np.float32, casting="unsafe")
