"""A hand, as the table sees it, as the score pad has it, and as it was dealt."""

from collections.abc import Sequence

from ohhell.game import deal, hand, trick
from ohhell.web.answers import Json
from ohhell.web.shapes.base import Shape, card, choice, many, one, or_null, whole
from ohhell.web.vocabulary import Suit


class Trick(Shape):
    leader = whole("The seat that led.")
    cards = many(card(), "In the order played.")
    winner = or_null(whole("Null until the trick is complete."))


def show_trick(trick: trick.Trick) -> Json:
    return {"leader": trick.leader, "cards": trick.cards, "winner": trick.winner}


class _Heading(Shape):
    number = whole("From 1.")
    size = whole("The cards that each seat was dealt, and so the tricks.")
    dealer = whole()
    trump = or_null(choice(Suit, "Null for no trumps."))


def _show_heading(hand: hand.Hand | deal.Deal) -> Json:
    return {"number": hand.number, "size": hand.size, "dealer": hand.dealer, "trump": hand.trump}


class _Dealt(_Heading):
    turn_up = or_null(card("Null where no card is turned."))


def show_dealt(hand: hand.Hand | deal.Deal) -> Json:
    return _show_heading(hand) | {"turn_up": hand.turn_up}


class Hand(_Dealt):
    bids = many(or_null(whole()), "By seat; null until it has bid.")
    tricks_won = many(whole(), "By seat.")
    tricks = many(Trick, "This hand's finished tricks.")
    trick = or_null(one(Trick, "The trick in progress; null outside play."))


def show_hand(hand: hand.Hand) -> Json:
    in_progress = hand.trick
    return show_dealt(hand) | {
        "bids": hand.bids,
        "tricks_won": hand.tricks_won,
        "tricks": [show_trick(finished) for finished in hand.tricks],
        "trick": in_progress and show_trick(in_progress),
    }


class ScorepadRow(_Heading):
    bids = many(or_null(whole()), "By seat; null until it has bid.")
    tricks_won = many(whole(), "By seat.")
    points = or_null(many(whole(), "By seat; null for the hand in progress."))
    scores = many(whole(), "By seat, the totals so far.")


def show_row(hand: hand.Hand, scores: Sequence[int]) -> Json:
    points = hand.points if hand.is_over else None
    return _show_heading(hand) | {
        "bids": hand.bids,
        "tricks_won": hand.tricks_won,
        "points": points,
        "scores": scores,
    }


class Scorepad(Shape):
    hands = many(ScorepadRow, "Every hand dealt so far.")


class Deal(_Dealt):
    cards = many(many(card()), "By seat, in the order dealt.")


def show_deal(deal: deal.Deal) -> Json:
    """Every seat's cards: only for deals that anyone may know."""
    return show_dealt(deal) | {"cards": deal.cards}
