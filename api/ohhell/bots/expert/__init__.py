"""Expert: `hard`, checked by playing its likeliest moves out over deals that fit what it has seen.

It searches in rounds and drops the moves that fall behind, so close calls get the most thought. Effort is
counted and never timed, and the deals come from a fixed seed: one position has one answer.
"""

import numpy as np

from ohhell.bots.batch import HandBatch
from ohhell.bots.expert.playout import play_out
from ohhell.bots.expert.race import Race
from ohhell.bots.expert.sampler import Sampler
from ohhell.bots.expert.stakes import plays_for_game, worth
from ohhell.bots.masks import BELOW, BIT, Ints, Reals
from ohhell.bots.network.model import policy_logits
from ohhell.game.cards import Move
from ohhell.game.position import Position

MOST_MOVES = 5
ROUNDS = (0.4, 1, 1, 1, 1)  # the effort of each; the first is short, since its hunches are blind
HANDS_TRIED, CARDS_PLAYED, MOST_DEALS = 2400, 12_000, 512  # in a full round
# For a bid and for a card: the gap in preference past which a move is not searched, the `unit`s that
# one step of that gap costs, and how many deals that estimate is as good as.
OPINION = {True: (6.0, 0.02, 150), False: (12.0, 0.015, 35)}
# The network knows nothing of the scores, so with the game at stake its opinion counts for little.
OPINION_FOR_GAME = (np.inf, 0.015, 35)


def choose(position: Position) -> Move:
    if len(position.legal_moves) == 1:
        return position.legal_moves[0]
    sampler = Sampler(position, np.random.default_rng(0))
    table = sampler.table
    widest_gap, cost, trust = OPINION_FOR_GAME if plays_for_game(position) else OPINION[table.is_bidding]
    moves, gaps = _candidates(table)
    race = Race(-cost * gaps[gaps < widest_gap][:MOST_MOVES], trust)
    for effort in ROUNDS:
        if len(race.running) == 1:
            break
        tried = moves[race.to_play]
        count = min(MOST_DEALS, effort * CARDS_PLAYED / (len(tried) * table.players * table.left))
        if drawn := sampler.draw(int(effort * HANDS_TRIED / (table.players - 1)), int(count)):
            deals, shares = drawn
            race.record(deals, shares, worth(position, play_out(deals, tried)))
    return table.decode(moves)[race.leader]


def _candidates(table: HandBatch) -> tuple[Ints, Reals]:
    """The moves that really differ, `hard`'s first, and how much less the network likes each."""
    options, legal = table.options()
    preference = policy_logits(table, legal)[:, 0].astype(np.float64)
    rows = np.argsort(-preference, kind="stable")[: legal.sum()]
    if not table.is_bidding:
        # Two cards of a suit are the same move unless one that still matters lies between them.
        cards, matters = options[rows, 0], table.unseen() | BIT[table.best]
        kinds = cards // 13 * 13 + np.bitwise_count(BELOW[cards] & matters)
        rows = rows[np.sort(np.unique(kinds, return_index=True)[1])]
    return options[rows, 0], preference[rows[0]] - preference[rows]
