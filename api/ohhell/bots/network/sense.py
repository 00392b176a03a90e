"""The one rule of thumb that `hard` and `expert` are held to.

A seat whose sure trumps are just enough for its bid discards rather than ruffs with one. Now and then the
ruff would score better, but to the others at the table it looks like a blunder.
"""

from ohhell.bots.network.masks import ABOVE, BIT, SUIT, Flags, Ints
from ohhell.bots.network.tables import Tables


def sensible_options(tables: Tables) -> tuple[Ints, Flags]:
    """As `tables.options()`, less the ruffs that the rule forbids."""
    cards, legal = tables.options()
    if tables.is_bidding:
        return cards, legal
    may_discard = (tables.place > 0) & (tables.playable() & ~(SUIT[tables.trump] | SUIT[tables.led]) != 0)
    if not may_discard.any():
        return cards, legal
    sure = top_trumps(tables, cards)
    return cards, legal & ~(sure & may_discard & (sure.sum(0) == tables.bid[0] - tables.won[0]))


def top_trumps(tables: Tables, cards: Ints) -> Flags:
    """Which of the cards no unseen card can beat."""
    top: Flags = (BIT[cards] & SUIT[tables.trump] != 0) & (ABOVE[cards] & tables.unseen() == 0)
    return top
