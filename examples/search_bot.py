"""A search bot. Try it: ohhell compare examples/search_bot.py medium --preset quick

It deals the cards that it cannot see many times over, in ways that fit the bids and plays so far. In each of
those deals it tries every legal move, with `hard` playing on for all the seats. Then it makes the move that
leaves it furthest ahead of the others on average.
"""

from ohhell import sim

DEALS = 100


def move(game):
    position = sim.position(game)
    moves = position.legal_moves
    if len(moves) == 1:
        return moves[0]
    deals = sim.draw_deals(position, DEALS, infer=True, seed=game.version)  # seeded, to be repeatable
    margins = deals.try_moves(moves, by="hard").margins  # [move, deal, seat]
    return moves[margins[:, :, position.seat].mean(axis=1).argmax()]
