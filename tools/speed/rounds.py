"""The rounds that moves are compared over: whole games, a slice of each in every round."""

from functools import partial

from tools.speed.entrants import Entrants
from tools.speed.tables import FOUR_PLAYERS, MOVES_A_GAME, open_tables, play

TABLES = 16
MOVES_A_ROUND = 32  # at each table
BOARDS = 256  # 1,024 games, as many as a match of four outside entrants keeps open


def how_many(quick):
    return 3 if quick else MOVES_A_GAME // MOVES_A_ROUND


def single_moves(stack):
    """A contender: one POST a move."""
    play(stack.port, open_tables(stack.port, TABLES), MOVES_A_ROUND)  # to warm it up
    return stack, partial(play, stack.port, open_tables(stack.port, TABLES), MOVES_A_ROUND)


def turn_loop(stack):
    """A contender: four outside entrants' moves through a match's turn loop."""
    entrants = Entrants(stack.port, entrants=FOUR_PLAYERS, boards=BOARDS)
    entrants.play(moves=1)  # opens the games
    return stack, partial(entrants.play, moves=BOARDS * 4 * MOVES_A_ROUND)
