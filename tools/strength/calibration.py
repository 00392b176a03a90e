"""Whether advice's make_probability comes true."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from statistics import fmean

from ohhell.bots import hard
from ohhell.bots.advice import appraise
from ohhell.game.cards import Move
from ohhell.game.game import Game
from ohhell.game.hand import Hand


def tenths(games: Sequence[Game], strays: bool) -> list[tuple[float, float, int]]:
    """For each tenth of the range: the mean chance given, the share made, and how many decisions.

    The move is `hard`'s or, if it `strays`, any other.
    """
    positions, draw = [game.position for game in games], Random(0)
    moves = hard.choose_all(positions)
    if strays:
        others = ([m for m in p.legal_moves if m != move] for p, move in zip(positions, moves, strict=True))
        moves = [draw.choice(choices) for choices in others]
    rows = defaultdict(list)
    for position, move, end in zip(positions, moves, _endings(games, moves), strict=True):
        said = next(option.make_probability for option in appraise(position) if option.move == move)
        rows[min(int(said * 10), 9)].append((said, end.bids[position.seat] == end.tricks_won[position.seat]))
    return [(*map(fmean, zip(*row, strict=True)), len(row)) for _, row in sorted(rows.items())]


def _endings(games: Sequence[Game], moves: Sequence[Move]) -> list[Hand]:
    """Each game's hand, once its move is made and `hard` has played the rest."""
    games, going = list(games), range(len(games))
    while going:
        for index, move in zip(going, moves, strict=True):
            games[index] = replace(games[index], hand=games[index].hand.after([move]))
        going = [index for index in going if not games[index].hand.is_over]
        moves = hard.choose_all([games[index].position for index in going])
    return [game.hand for game in games]
