"""The fit in a field of different kinds of bot, such as a class writes, whose strengths need not add up."""

from random import Random

import numpy as np

from ohhell import sim
from ohhell.game.cards import RANK_OF
from ohhell.game.match.boards import ScheduledGame
from ohhell.services.competitions.arenas import ratings
from ohhell.services.competitions.arenas.results import pairs_of
from ohhell.sim.entrants import loaded, name_of
from ohhell.sim.games import Series

RULES = sim.rules("quick")


def first_legal(game):
    return (game.you.legal_bids or game.you.legal_cards)[0]


def always_low(game):
    return _bid_near(game, 0) if game.you.legal_bids else min(game.you.legal_cards, key=RANK_OF.get)


def always_high(game):
    return _bid_near(game, 2) if game.you.legal_bids else max(game.you.legal_cards, key=RANK_OF.get)


def bids_one(game):
    return _bid_near(game, 1) if game.you.legal_bids else _high_until_made(game)


def counts_winners(game):
    winners = sum(card[0] == "A" or card[1] == game.hand.trump for card in game.you.cards)
    return _bid_near(game, winners) if game.you.legal_bids else _high_until_made(game)


def _bid_near(game, tricks):
    return min(game.you.legal_bids, key=lambda bid: abs(bid - tricks))


def _high_until_made(game):
    wants_more = game.hand.tricks_won[game.you.seat] < game.hand.bids[game.you.seat]
    return (max if wants_more else min)(game.you.legal_cards, key=RANK_OF.get)


FIELD = ["hard", "medium", "easy", "random", first_legal, always_low, always_high, bids_one, counts_winners]
HARD = 0  # its place


def play(games):
    """The entrants' names; and each game, at a table drawn at random, as its hands' places and points."""
    draw = Random(0)
    with loaded(FIELD) as entrants:
        series = Series(entrants, RULES, "mixed")

        def set_table(board):
            places = tuple(draw.sample(range(len(FIELD)), RULES.players))
            return [series.table(ScheduledGame(board, 0, f"mixed {board}", places), places)]

        tables = (table for batch in series.play_boards(games, set_table) for [table] in batch)
        played = [[(table.scheduled.places, hand.points) for hand in table.hands] for table in tables]
    return list(map(name_of, entrants)), played


def fit(games):
    """By place."""
    fitted = ratings.fit(pairs_of(hand for game in games for hand in game), HARD, RULES.players)
    return [fitted[place] for place in range(len(FIELD))]


def margins_over_three_hard(boards):
    """By place."""
    limits = {"max_boards": boards, "stop_early": False}
    comparisons = (sim.compare(bot, "hard", against="hard", rules=RULES, seed=1, **limits) for bot in FIELD)
    return [each.difference for each in comparisons]


def coverage(games, truths, hands_each, runs):
    """The share of intervals that hold their entrant's truth, in arenas that are drawn from `games`."""
    draw, count = Random(0), hands_each * len(FIELD) // (RULES.players * len(RULES.hand_sizes))
    covered = []
    for _ in range(runs):
        fitted = fit(draw.choices(games, k=count))
        for place in range(HARD + 1, len(FIELD)):
            low, high = fitted[place].ci95
            covered.append(low <= truths[place] <= high)
    return np.mean(covered)
