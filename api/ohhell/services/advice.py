"""What a bot would do, and what a finished game's moves cost."""

import secrets
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from ohhell import bots
from ohhell.bots.advice import Option, appraise
from ohhell.bots.review import Mistake, costliest
from ohhell.game.cards import Move
from ohhell.game.position import Position
from ohhell.game.seats import By, Level
from ohhell.services import history, ranking, visits
from ohhell.services.errors import Refused
from ohhell.services.house import House
from ohhell.services.thinking import aside
from ohhell.store.log import MoveMade

DEFAULT_LEVEL = Level.HARD


class Advice(NamedTuple):
    seat: int
    level: Level
    move: Move
    options: list[Option]


class Review(NamedTuple):
    seat: int
    mistakes: list[Mistake]


def advise(position: Position, level: Level) -> Advice:
    think = partial(bots.choose, level, position, secrets.randbits(32))
    return Advice(
        position.seat, level, aside(think) if level is Level.EXPERT else think(), appraise(position)
    )


def advise_in_game(house: House, game_id: str, token: str | None, level: Level) -> Advice:
    visit = visits.look(house, game_id, token)
    table, seat = visit.table, visit.require_seat()
    table.check_turn(seat)
    if ranking.is_ranked(table.row, house.now()):
        raise Refused("forbidden", "There is no advice in a ranked Daily. The review opens when it is over.")
    return advise(table.position, level)


def review(house: House, game_id: str, token: str | None, limit: int) -> Review:
    """The costliest of the moves that the caller made themselves."""
    visit = visits.look(house, game_id, token)
    seat = visit.require_seat()
    history.check_finished(visit.table)

    def judge() -> list[Mistake]:
        decisions = [
            (before.game.position, step.entry.move)
            for before, step in pairwise(history.steps_since(visit.table, 0))
            if isinstance(step.entry, MoveMade) and step.entry.seat == seat and step.entry.by is By.PLAYER
        ]
        return costliest(decisions, limit)

    return Review(seat, aside(judge))
