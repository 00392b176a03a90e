"""A position in words, for a language model. Seats go by number, so no player's name reaches the prompt."""

from collections.abc import Iterable, Iterator

from ohhell.game.cards import SUIT_NAMES, pack
from ohhell.game.hand import Hand
from ohhell.game.position import UNKNOWN_NUMBER, Position
from ohhell.game.rules import Miss, Scoring
from ohhell.game.trick import Trick
from ohhell.sim import positions
from ohhell.sim.positions import AnyPosition


def describe(game: AnyPosition) -> str:
    """The rules, the scoring, all that the seat on turn may see of this hand, and its legal moves."""
    position = positions.position(game)
    kind = "bids" if position.hand.is_bidding else "cards"
    question = f"Your turn. Answer with one of your legal {kind}: {_list(position.legal_moves)}."
    return "\n\n".join([" ".join(_rules(position.hand)), "\n".join(_state(position)), question])


def _rules(hand: Hand) -> Iterator[str]:
    rules = hand.rules
    lowest = pack(rules.pack_size)[-1][0]
    yield f"You are playing Oh Hell with seats 0 to {rules.players - 1}, which move in that order."
    yield "A card is a rank and a suit (S, H, D or C), and T is ten."
    yield f"The pack has {rules.pack_size} cards, from {lowest} up to A."
    yield "Each seat bids how many tricks it will take. The seat after the dealer bids first and leads first."
    if rules.has_hook(hand.size):
        yield "The dealer may not make the bids add up to the number of tricks."
    yield "You must follow suit if you can."
    if hand.trump and rules.must_trump:
        yield "If you cannot, you must play a trump if you have one."
    if hand.trump and rules.break_trumps:
        yield "Trumps may not be led until one has been played, unless you hold nothing else."
    yield "The highest trump wins a trick, or else the highest card of the suit led. The winner leads next."
    yield from _scoring(rules.scoring, hand.size)
    if rules.target_score:
        yield f"The game ends early after a hand in which a total reaches {rules.target_score}."
    yield "The highest total wins."


def _scoring(scoring: Scoring, size: int) -> Iterator[str]:
    made = (f"{scoring.points(bid, bid, size)} for a bid of {bid}" for bid in range(size + 1))
    yield f"Taking exactly your bid scores {_list(made)}."
    missed = {
        Miss.ZERO: "0",
        Miss.TRICKS: f"{scoring.miss_factor} for each trick taken",
        Miss.DIFFERENCE: f"{-scoring.miss_factor} for each trick over or under",
    }[scoring.miss]
    yield f"A missed bid scores {missed}{f', minus {scoring.miss_penalty}' if scoring.miss_penalty else ''}."


def _state(position: Position) -> Iterator[str]:
    hand = position.hand
    which = "This hand"
    if hand.number != UNKNOWN_NUMBER:
        which = f"Hand {hand.number} of {len(hand.rules.hand_sizes)}"
    trumps = f"Trumps are {SUIT_NAMES[hand.trump]}" if hand.trump else "There are no trumps"
    turn_up = f" ({hand.turn_up} was turned up, and is out of play)" if hand.turn_up else ""
    tricks = f"{hand.size} trick{'s' * (hand.size > 1)}"
    yield f"{which} has {tricks}. Seat {hand.dealer} dealt. {trumps}{turn_up}."
    for seat, (score, bid, won) in enumerate(zip(position.scores, hand.bids, hand.tricks_won, strict=True)):
        progress = "has not bid" if bid is None else f"bid {bid}, has taken {won}"
        yield f"Seat {seat}{' (you)' * (seat == position.seat)}: total {score}, {progress}."
    for number, trick in enumerate(hand.tricks, 1):
        yield f"Trick {number}: {_plays(trick, hand)}. Seat {trick.winner} won."
    if hand.trick:
        yield f"This trick: {_plays(hand.trick, hand) or 'you lead'}."
    yield f"Your cards: {_list(position.cards)}."


def _plays(trick: Trick, hand: Hand) -> str:
    plays = enumerate(trick.cards, trick.leader)
    return _list(f"seat {seat % hand.rules.players} played {card}" for seat, card in plays)


def _list(items: Iterable[object]) -> str:
    return ", ".join(map(str, items))
