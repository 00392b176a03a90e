"""Advice on a move, and the review of a game."""

from ohhell.client.shapes.base import Shape
from ohhell.client.shapes.games import Hand


class Move(Shape):
    """Has a bid or a card, and can be played as it is."""

    bid: int | None = None
    card: str | None = None

    def __str__(self) -> str:
        return self.card or str(self.bid)


class Option(Shape):
    move: Move
    make_probability: float
    expected_points: float
    expected_margin: float = 0.0


class Advice(Shape):
    seat: int
    level: str
    move: Move
    options: list[Option]


class Mistake(Shape):
    hand: Hand
    cards: list[str]
    played: Move
    better: Move
    cost: float


class Review(Shape):
    seat: int
    mistakes: list[Mistake]
