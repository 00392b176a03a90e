"""A move in hand 19 beside one in hand 1. Both have ten cards."""

from tools.speed.figures import Figure
from tools.speed.fill import copy_tables
from tools.speed.stack import ohhell, side_by_side
from tools.speed.tables import MOVES_PER_GAME, RULES, open_tables, play

MOVES_PER_HAND = RULES.moves_in_hand(10)


def measure(quick):
    tables, rounds = (4, 3) if quick else (8, 16)
    with ohhell() as stack:
        early, late = open_tables(stack.port, tables), open_tables(stack.port, tables)
        play(stack.port, late, MOVES_PER_GAME - MOVES_PER_HAND)

        def one_hand(originals):
            copies = [copy_tables(stack, originals, salt=number) for number in range(rounds)]
            return stack, lambda: play(stack.port, copies.pop(), MOVES_PER_HAND)

        first, last = side_by_side(rounds, one_hand(early), one_hand(late))
    yield Figure("A move in hand 19 over one in hand 1", last.cpu / first.cpu, "times")
