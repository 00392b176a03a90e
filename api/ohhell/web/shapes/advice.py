"""Advice on a move, and the review of a game."""

from ohhell.game import cards
from ohhell.game.seats import Level
from ohhell.services import advice
from ohhell.web.answers import Json
from ohhell.web.shapes.base import Shape, card, choice, if_it_applies, many, number, one, whole
from ohhell.web.shapes.hands import Hand, show_hand


class Move(Shape):
    bid = if_it_applies(whole("A move has this or `card`, and can be sent to `moves` as it is."))
    card = if_it_applies(card())


def show_move(move: cards.Move) -> Json:
    return {"bid" if isinstance(move, int) else "card": move}


class Option(Shape):
    move = one(Move)
    make_probability = number("The chance of making the bid after this move, if all play on as `hard` does.")
    expected_points = number("This seat's, in this hand.")


class Advice(Shape):
    seat = whole("The seat on turn.")
    level = choice(Level)
    move = one(Move, "What that level plays here. Bots also weigh what the others score.")
    options = many(Option, "Every legal move, most expected points first.")


def show_advice(advice: advice.Advice) -> Json:
    options = [
        {
            "move": show_move(option.move),
            "make_probability": option.make_probability,
            "expected_points": option.expected_points,
        }
        for option in advice.options
    ]
    return {"seat": advice.seat, "level": advice.level, "move": show_move(advice.move), "options": options}


class Mistake(Shape):
    hand = one(Hand, "As it stood before the move.")
    cards = many(card(), "What you held.")
    played = one(Move)
    better = one(Move)
    cost = number("In expected points, judged on what you could know then.")


class Review(Shape):
    seat = whole()
    mistakes = many(Mistake, "Costliest first. Moves that a bot made for you are left out.")


def show_review(review: advice.Review) -> Json:
    mistakes = [
        {
            "hand": show_hand(mistake.position.hand),
            "cards": mistake.position.cards,
            "played": show_move(mistake.played),
            "better": show_move(mistake.better),
            "cost": mistake.cost,
        }
        for mistake in review.mistakes
    ]
    return {"seat": review.seat, "mistakes": mistakes}
