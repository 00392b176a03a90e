"""A search bot. Try it: ohhell compare examples/search_bot.py medium --preset quick

It deals the cards that it cannot see many times over, tries each legal move in every one of those deals with
`hard` playing on for all seats, and makes the move that leaves it furthest ahead of the others on average.
"""

from ohhell import sim

DEALS = 48


def move(game):
    position = sim.position(game)
    moves = position.legal_moves
    if len(moves) == 1:
        return moves[0]
    deals = sim.draw_deals(position, DEALS, seed=game.version)  # seeded, so that a match can be repeated
    margins = deals.try_moves(moves, by="hard").margins  # [move, deal, seat]
    return moves[margins[:, :, position.seat].mean(axis=1).argmax()]
