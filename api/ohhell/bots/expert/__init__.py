"""Expert: `hard`, checked by playing its likeliest moves out over deals that fit what it has seen."""

import numpy as np

from ohhell.bots.expert.playout import play_out
from ohhell.bots.expert.sampler import Sampler
from ohhell.bots.expert.stakes import plays_for_game, worth
from ohhell.bots.network.masks import BELOW, BIT, Floats, Ints
from ohhell.bots.network.model import preferences
from ohhell.bots.network.tables import Tables
from ohhell.game.cards import Move
from ohhell.game.position import Position


def choose(position: Position) -> Move:
    if len(position.legal_moves) == 1:
        return position.legal_moves[0]
    sampler = Sampler(position, np.random.default_rng(0))
    moves, _ = _candidates(sampler.table, sampler.unseen)
    moves = moves[: 5 if plays_for_game(position) else 3]
    if len(moves) == 1 or (drawn := sampler.draw(512, 256)) is None:
        return sampler.table.name(moves)[0]
    deals, shares = drawn
    margins = worth(position, *play_out(deals, moves))
    gains = (margins - margins[0]) @ shares
    errors = np.sqrt((margins - margins[0] - gains[:, None]) ** 2 @ shares**2)
    return deals.name(moves)[int((gains - 1.3 * errors).argmax())]


def _candidates(table: Tables, unseen: int) -> tuple[Ints, Floats]:
    """The moves that really differ, `hard`'s first, and how much less the network likes each."""
    options, legal = table.options()
    preference = preferences(table, legal)[:, 0]
    rows = np.argsort(-preference, kind="stable")[: legal.sum()]
    if not table.is_bidding:
        # Two cards of a suit are the same move unless one that still matters lies between them.
        cards, matters = options[rows, 0], unseen | BIT[table.best[0]]
        kinds = cards // 13 * 13 + np.bitwise_count(BELOW[cards] & matters)
        rows = rows[np.sort(np.unique(kinds, return_index=True)[1])]
    return options[rows, 0], preference[rows[0]] - preference[rows]
