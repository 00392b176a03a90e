"""What the seat on turn sees, as numbers for the network: some for the table, and some for each card held.

Nothing names a suit or a seat, so what is learned about one holds for all. There are always four seats: this
one, the next, the previous, and everyone between those two lumped together.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ohhell.bots.batch import HandBatch
from ohhell.bots.masks import ABOVE, BEATERS, BELOW, BIT, SAME_SUIT, SUIT, Floats, Ints, numbers_in

count = np.bitwise_count
union = np.bitwise_or.reduce

_THIRD, _FIFTH = np.float32(1 / 3), np.float32(1 / 5)
_RANGES = np.array([ABOVE, BELOW])
_HEIGHT = (np.arange(52) % 13 / 12).astype(np.float32)
_RANK = np.arange(-8, 20, dtype=np.int8)


class Features(NamedTuple):
    table: Floats  # [feature, table]
    cards: Floats  # [feature, card, table]


class _Reading(NamedTuple):
    """What both kinds of feature are made from."""

    unseen: Ints
    likely: Ints  # by seat: the unseen cards that its play has given no reason to doubt
    wanted: NDArray[np.int8]  # by seat: tricks short of its bid
    to_come: NDArray[np.bool_]  # by seat: it moves later in this round
    undealt: Floats  # the log of the chance that an unseen card is in nobody's hand
    elsewhere: Floats  # the log of the chance that it is not in a given hand


def features(tables: HandBatch) -> Features:
    t = tables
    unseen = t.unseen()
    to_come = _RANK[8 : 8 + t.players, None] < t.players - t.place
    to_come[0] = False
    hidden = np.maximum(count(unseen), np.float32(1))
    in_hands = ((t.players - 1) * t.left - t.place * (not t.is_bidding)).astype(np.float32)
    reading = _Reading(
        unseen,
        unseen & ~(t.void | t.unlikely),
        (t.bid - t.won).astype(np.int8),
        to_come,
        np.log(np.maximum(1 - in_hands / hidden, 0.01)),
        np.log(np.maximum(1 - t.left / hidden, 0.01)),
    )
    return Features(_of_table(t, reading), _of_cards(t, reading))


def _of_table(t: HandBatch, reading: _Reading) -> Floats:
    unseen, _, wanted, _, undealt, _ = reading
    trumps, led, mine = SUIT[t.trump], SUIT[t.led], t.held[0]
    over, under = _RANGES[:, t.best]
    counts = count([unseen & trumps, unseen & led, unseen & over, unseen & under, mine & trumps, mine & led])
    side_suits = np.where(SUIT[:4, None] == trumps, 9, count(mine & SUIT[:4, None]))
    spare = t.left - np.maximum(wanted, 0).sum(0)
    own = np.array([t.left / 8, t.is_bidding, t.players / 4 - 1, 1, *(t.players == n for n in (3, 5, 6, 7))])
    return _join(
        _of_seats(t, reading),
        np.concatenate([own, _RANK[9:21] < t.left])[:, None].repeat(len(t), 1),
        t.scorings.slopes[:5, t.scoring] * np.array([[1], [3], [6], [4], [4]], np.float32),
        [t.hook, t.must_trump, t.place == t.players - 1, trumps == 0, led == trumps, over & trumps != 0],
        np.array([t.size, t.size - t.left, t.place, t.order[0], spare], np.float32) * _FIFTH,
        _steps(t.place, 0, 3),
        _steps(spare, -4, 4),
        counts * _THIRD,
        counts == 0,
        np.exp(counts[:4] * undealt),
        np.exp(undealt)[None],
        _steps(counts[4], 1, 5),
        (side_suits == _RANK[8:11, None, None]).sum(1) * _THIRD,
    )


def _of_seats(t: HandBatch, reading: _Reading) -> Floats:
    _, likely, wanted, to_come, _, _ = reading
    trumps, led, has_bid = SUIT[t.trump], SUIT[t.led], t.bid >= 0
    bid = np.maximum(t.bid, 0).astype(np.float32)
    alive = (wanted >= 0) & (wanted <= t.left)
    still = np.maximum(wanted, np.float32(0))
    asked = np.array([trumps, led, BEATERS[t.trump, t.best] & (led | trumps), BELOW[t.best]])[:, None]
    may_hold = count(likely & asked)
    by_seat = _join(
        (wanted == _RANK[8:13, None, None]) & alive,
        [has_bid, alive, wanted == t.left, t.bid == 0, to_come, t.order == t.winner],
        [
            still * _THIRD,
            still / t.left,
            bid * _THIRD,
            alive * t.scorings.made[t.bid * has_bid, t.scoring],
        ],
        t.void & asked[:2] != 0,
        count(t.played & asked[:2]) * _THIRD,
        may_hold * _FIFTH,
        may_hold[::2] == 0,
    )
    if t.players != 4:
        between = by_seat[:, 2:-1].sum(1, keepdims=True) / np.float32(max(t.players - 3, 1) ** 0.5)
        by_seat = np.concatenate([by_seat[:, :2], between, by_seat[:, -1:]], 1)
    return by_seat.reshape(-1, len(t))


def _of_cards(t: HandBatch, reading: _Reading) -> Floats:
    unseen, likely, wanted, to_come, undealt, elsewhere = reading
    mine = t.held[0]
    cards = numbers_in(mine)
    ranges = _RANGES.take(cards, 1)
    over_lowest, under_highest = union(ranges, 1)
    hungry = wanted > 0
    rivals = [union(likely * (to_come & hungry)), union(likely * (to_come & ~hungry))]
    split = np.array([unseen, mine, *rivals, *_others(likely)])
    beside = count(split[:, None, None] & ranges)  # [set, above or below, card, table]
    (higher, lower), (_, mine_lower) = beside[:2]
    whole = np.array(
        [unseen, mine, unseen & ~over_lowest, unseen & ~under_highest, t.played[0], *_others(t.played)]
    )
    in_suit = count(whole[:, None] & SAME_SUIT[cards])
    takers = BEATERS[t.trump, t.best] * (t.led < 4)
    marks = [SUIT[t.trump], SUIT[t.led], takers, t.playable(), union(t.void * to_come), *_others(t.void)]
    return _join(
        beside.reshape(-1, *cards.shape) * _FIFTH,
        beside[1:4].reshape(-1, *cards.shape) == 0,
        in_suit * _THIRD,
        in_suit[2:4] == 0,
        np.array(marks)[:, None] & BIT[cards] != 0,
        higher == _RANK[8:11, None, None],
        lower == _RANK[8:11, None, None],
        in_suit[1] == _RANK[9:11, None, None],
        np.exp(beside[0] * undealt),
        [np.exp(in_suit[0] * elsewhere), _HEIGHT[cards], (lower + _THIRD) / (in_suit[0] + 2 * _THIRD)],
        (higher <= mine_lower)[None],
    )


def _others(by_seat: Ints) -> tuple[Ints, Ints, Ints]:
    return by_seat[1], union(by_seat[2:-1]), by_seat[-1]


def _steps(values: NDArray[Any], start: int, stop: int) -> NDArray[np.bool_]:
    """A row for each threshold in the range: whether the value is over it."""
    return values > _RANK[8 + start : 8 + stop, None]


def _join(*rows: Any) -> Floats:
    return np.concatenate(rows, dtype=np.float32, casting="unsafe")
