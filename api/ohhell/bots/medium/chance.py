"""Chances as whole thousandths, which come out the same on every machine."""

from collections.abc import Sequence
from functools import cache
from math import comb, prod
from typing import TypeAlias

Chance: TypeAlias = int

CERTAIN = 1000


@cache
def holds_none(cards: int, held: int, pool: int) -> Chance:
    """That `held` cards drawn from `pool` include none of a given number of `cards`."""
    pool = max(pool, held)
    return CERTAIN * comb(max(0, pool - cards), held) // comb(pool, held)


def all_of(*chances: Chance) -> Chance:
    return int(CERTAIN * prod(chances) // CERTAIN ** len(chances))


def every_time(chance: Chance, times: int) -> Chance:
    return int(CERTAIN * chance**times // CERTAIN**times)


def scale_odds(chance: Chance, factor: int) -> Chance:
    """Multiply the odds by `factor` thousandths. What is certain or impossible stays so."""
    return CERTAIN * chance * factor // (chance * factor + (CERTAIN - chance) * CERTAIN)


def count_distribution(chances: Sequence[Chance]) -> list[Chance]:
    """The chances that exactly 0, 1, 2 and so on of some independent events happen."""
    exactly = [CERTAIN * CERTAIN]  # finer while it is worked out, so that rounding doesn't add up
    for chance in chances:
        if chance:
            moved = 0
            for count, share in enumerate(exactly):
                moves_up = share * chance // CERTAIN
                exactly[count], moved = share - moves_up + moved, moves_up
            exactly.append(moved)
    return [share // CERTAIN for share in exactly]
