"""Positions and deals as somebody describes them. One that no deal and play could reach is refused."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations

from ohhell.game.cards import SUIT_NAMES, SUIT_OF, SUITS, Bid, Card, Suit, pack, sort_cards
from ohhell.game.deal import ChosenDeal, trump_in_cycle
from ohhell.game.errors import IllegalMove, Impossible
from ohhell.game.hand import Hand
from ohhell.game.position import UNKNOWN_NUMBER, Position, check_bid
from ohhell.game.rules import Rules


def described_position(
    rules: Rules,
    *,
    size: int,
    dealer: int,
    cards: Sequence[Card],
    bids: Sequence[Bid | None],
    plays: Sequence[Card],
    turn_up: Card | None = None,
    trump: Suit | None = None,
    scores: Sequence[int] | None = None,
    number: int | None = None,
) -> Position:
    """The position of the seat on turn, which still holds `cards`. Raises `Impossible` with the reason."""
    _check_deal(rules, size, dealer, number)
    _check_each_card_once(rules, {"turn_up": [turn_up] if turn_up else [], "plays": plays, "cards": cards})
    if rules.trump_cycle:
        trump = _trump_by_cycle(rules, turn_up, trump, number)
    else:
        trump = _trump_by_turn_up(rules, size, turn_up, trump)
    hand = Hand.begin(rules, number or UNKNOWN_NUMBER, size, dealer, turn_up, trump)
    hand = _after_plays(_after_bids(hand, bids), plays)
    position = Position(hand, sort_cards(cards), _scores(rules, scores, number))
    _check_own_cards(position)
    _check_unseen_cards(position)
    return position


def check_chosen_deals(rules: Rules, chosen: Sequence[ChosenDeal]) -> None:
    """Raises `Impossible`, naming the deal at fault, unless the pack could deal these as the first hands."""
    if len(chosen) > len(rules.hand_sizes):
        raise Impossible("deals", f"The game has {len(rules.hand_sizes)} hands, not {len(chosen)}.")
    for index, ((cards, turn_up), size) in enumerate(zip(chosen, rules.hand_sizes, strict=False)):
        field = f"deals[{index}]"
        if len(cards) != rules.players:
            raise Impossible(
                f"{field}.cards", f"Give cards for each of {rules.players} seats, not {len(cards)}."
            )
        by_field = {f"{field}.cards[{seat}]": held for seat, held in enumerate(cards)}
        for its_field, held in by_field.items():
            if len(held) != size:
                raise Impossible(its_field, f"Hand {index + 1} deals each seat {size}, not {len(held)}.")
        if turn_up and (rules.trump_cycle or size * rules.players == rules.pack_size):
            why = "Trumps rotate under these rules" if rules.trump_cycle else "This hand deals the whole pack"
            raise Impossible(f"{field}.turn_up", f"{why}, so no card is turned up.")
        _check_each_card_once(rules, by_field | {f"{field}.turn_up": [turn_up] if turn_up else []})


def _check_deal(rules: Rules, size: int, dealer: int, number: int | None) -> None:
    if size < 1:
        raise Impossible("size", f"A hand has at least one card, not {size}.")
    rules.check_size_fits(size, "size")
    if not 0 <= dealer < rules.players:
        raise Impossible("dealer", f"The dealer is a seat from 0 to {rules.players - 1}, not {dealer}.")
    if number is None:
        return
    if not 1 <= number <= len(rules.hand_sizes):
        raise Impossible("number", f"The hands are numbered from 1 to {len(rules.hand_sizes)}, not {number}.")
    if size != rules.hand_sizes[number - 1]:
        raise Impossible(
            "number", f"The size of hand {number} is {rules.hand_sizes[number - 1]}, not {size}."
        )


def _check_each_card_once(rules: Rules, cards_by_field: dict[str, Sequence[Card]]) -> None:
    whole_pack = pack(rules.pack_size)
    found_in: dict[Card, str] = {}
    for field, cards in cards_by_field.items():
        for card in cards:
            if card not in whole_pack:
                ranks = f"from {whole_pack[-1][0]} up to A"
                raise Impossible(field, f"{card} is not in a pack of {rules.pack_size}, which runs {ranks}.")
            if card in found_in:
                where = f"twice in {field}" if found_in[card] == field else f"in {found_in[card]} and {field}"
                raise Impossible(field, f"{card} is {where}, and the pack has only one.")
            found_in[card] = field


def _trump_by_cycle(
    rules: Rules, turn_up: Card | None, trump: Suit | None, number: int | None
) -> Suit | None:
    if turn_up:
        raise Impossible("turn_up", "Trumps rotate under these rules and no card is turned up: give trump.")
    choices = [trump_in_cycle(rules, number)] if number else list(dict.fromkeys(rules.trump_cycle))
    if trump is None and len(choices) == 1:
        return choices[0]
    if trump not in choices:
        when = f"In hand {number}" if number else "Under these rules"
        raise Impossible("trump", f"{when} trump must be {' or '.join(suit or 'none' for suit in choices)}.")
    return trump


def _trump_by_turn_up(rules: Rules, size: int, turn_up: Card | None, trump: Suit | None) -> Suit | None:
    if size * rules.players == rules.pack_size:
        if turn_up or trump:
            field = "turn_up" if turn_up else "trump"
            raise Impossible(field, "This hand deals the whole pack, so it has no turn-up and no trumps.")
        return None
    if turn_up is None:
        if trump is None:
            raise Impossible(
                "turn_up", "A card is turned up in this hand: give turn_up, or its suit as trump."
            )
        return trump
    if trump not in (None, SUIT_OF[turn_up]):
        raise Impossible("trump", f"With {turn_up} turned up, trump is {SUIT_OF[turn_up]}, not {trump}.")
    return SUIT_OF[turn_up]


def _scores(rules: Rules, scores: Sequence[int] | None, number: int | None) -> tuple[int, ...]:
    if scores is None:
        return (0,) * rules.players
    if len(scores) != rules.players:
        raise Impossible("scores", f"Give a score for each of the {rules.players} seats, not {len(scores)}.")
    if number == 1 and any(scores):
        raise Impossible("scores", "Scores are the totals of finished hands, so in hand 1 they are all 0.")
    if rules.reaches_target(scores):
        raise Impossible(
            "scores", f"A total has reached the target of {rules.target_score}: the game is over."
        )
    return tuple(scores)


def _after_bids(hand: Hand, bids: Sequence[Bid | None]) -> Hand:
    seats = hand.rules.players
    if len(bids) != seats:
        raise Impossible("bids", f"Give {seats} bids, by seat, with null for a seat that has yet to bid.")
    while hand.is_bidding and (bid := bids[hand.turn]) is not None:
        try:
            check_bid(hand, bid)
        except IllegalMove as refusal:
            raise Impossible("bids", f"Seat {hand.turn}: {refusal}") from refusal
        hand = hand.after([bid])
    for seat in range(seats):
        if bids[seat] != hand.bids[seat]:
            order = f"bidding starts left of the dealer, at seat {(hand.dealer + 1) % seats}"
            raise Impossible("bids", f"Seat {seat} cannot bid before seat {hand.turn}: {order}.")
    return hand


def _after_plays(hand: Hand, plays: Sequence[Card]) -> Hand:
    if plays and hand.is_bidding:
        raise Impossible("plays", f"No card is played until all have bid, and seat {hand.turn} has not.")
    dealt = hand.size * hand.rules.players
    if len(plays) >= dealt:
        raise Impossible("plays", f"The hand is over once its {dealt} cards are played: no seat is on turn.")
    for card in plays:
        if SUIT_OF[card] in hand.voids()[hand.turn]:
            suit = SUIT_NAMES[SUIT_OF[card]]
            raise Impossible("plays", f"Seat {hand.turn} cannot play {card}: it has shown it has no {suit}.")
        hand = hand.after([card])
    return hand


def _check_own_cards(position: Position) -> None:
    hand, seat, held = position.hand, position.seat, len(position.cards)
    left = hand.size - len(hand.tricks)
    if held != left:
        raise Impossible("cards", f"Seat {seat} is on turn, with {left} left to play, but cards has {held}.")
    voids = hand.voids()[seat]
    for card in position.cards:
        if SUIT_OF[card] in voids:
            suit = SUIT_NAMES[SUIT_OF[card]]
            raise Impossible("cards", f"Seat {seat} cannot hold {card}: its play has shown it has no {suit}.")


def _check_unseen_cards(position: Position) -> None:
    """A deal fits the voids unless some suits are too short for the seats that can hold nothing else."""
    hand = position.hand
    unseen = Counter(SUIT_OF[card] for card in position.unseen)
    if hand.trump and not hand.turn_up and not hand.rules.trump_cycle:
        if not unseen[hand.trump]:
            raise Impossible("trump", "Every trump is held or played, so none can have been turned up.")
        unseen[hand.trump] -= 1
    played = Counter(seat for seat, _, _ in hand.plays())
    others = {seat: voids for seat, voids in enumerate(hand.voids()) if seat != position.seat}
    for count in range(len(SUITS)):
        for suits in combinations(SUITS, count):
            seats = [seat for seat, voids in others.items() if voids.issuperset(set(SUITS) - set(suits))]
            held, there_are = sum(hand.size - played[seat] for seat in seats), sum(unseen[s] for s in suits)
            if held > there_are:
                who = " and ".join(f"seat {seat}" for seat in seats)
                raise Impossible(
                    "plays",
                    f"No deal fits these plays: {who} must hold {held} more, and the suits not shown out of "
                    f"have only {there_are} left.",
                )
