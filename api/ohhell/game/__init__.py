"""The rules of Oh Hell. Pure: no I/O, no clock, no randomness.

A game is a series of hands. In each, every seat is dealt the same number of cards and the next card is
turned up for trumps. Starting left of the dealer, each seat bids the tricks that it will take; the dealer
may not make the bids add up to the tricks there are. Left of the dealer leads. A seat follows suit if it
can. The highest trump wins the trick, else the highest card of the suit led, and the winner leads. Only an
exact bid scores. The deal moves left, and most points wins. `Rules` holds what a table may vary.

Three types say who knows what: a `Hand` is what everyone sees, a `Position` adds one seat's cards, and a
`Game` knows everything. They are frozen, so they can be hashed, cached and shared: a move makes new ones.
"""
