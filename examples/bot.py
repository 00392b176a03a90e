"""A bot. Try it: ohhell match examples/bot.py easy easy easy --boards 20"""

RANKS = "23456789TJQKA"


def move(game):
    you, hand = game.you, game.hand

    def strength(card):
        return RANKS.index(card[0]) + (13 if card[1] == hand.trump else 0)

    if you.legal_bids:  # count aces and high trumps
        winners = sum(card[0] == "A" or strength(card) >= 19 for card in you.cards)
        return min(you.legal_bids, key=lambda bid: abs(bid - winners))

    wants_tricks = hand.tricks_won[you.seat] < hand.bids[you.seat]
    return (max if wants_tricks else min)(you.legal_cards, key=strength)
