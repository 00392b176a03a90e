"""Expert: `hard`, checked by playing its likeliest moves out over deals that fit what it has seen."""

import numpy as np

from ohhell.bots import hard
from ohhell.bots.network.model import judge
from ohhell.bots.network.sampler import Sampler
from ohhell.game.cards import Move
from ohhell.game.position import Position


def choose(position: Position) -> Move:
    if len(position.legal_moves) == 1:
        return position.legal_moves[0]
    sampler = Sampler(position, np.random.default_rng(0))
    rows, flags = sampler.table.options()
    moves, legal = rows[:, 0], flags[:, 0]
    preference = np.where(legal, judge(sampler.table).preference[:, 0], -np.inf)
    likeliest = moves[np.argsort(-preference)[: min(3, legal.sum())]]
    if (drawn := sampler.draw(512, 128)) is None:
        return hard.choose_all([position])[0]
    deals, shares = drawn
    tables = deals.take(np.tile(np.arange(len(deals)), len(likeliest))).after(likeliest.repeat(len(deals)))
    while tables.left:
        moves, legal = tables.options()
        choice = np.where(legal, judge(tables).preference, -np.inf).argmax(0)
        tables = tables.after(moves[choice, np.arange(len(tables))])
    points = np.vectorize(position.hand.rules.scoring.points)(tables.bid, tables.won)
    mine = (points * (tables.order == deals.order[0, 0])).sum(0)
    margins = (mine - (points.sum(0) - mine) / (tables.players - 1)).reshape(len(likeliest), -1)
    gains = (margins - margins[0]) @ shares
    errors = np.sqrt((margins - margins[0] - gains[:, None]) ** 2 @ shares**2)
    return deals.name(likeliest)[int((gains - 1.3 * errors).argmax())]
