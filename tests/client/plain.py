"""The plainest bot, and the shortest rules."""

QUICK = {"preset": "quick"}
TINY = {"hand_sizes": [3, 2]}


def first_legal(game):
    return (game.you.legal_bids or game.you.legal_cards)[0]
