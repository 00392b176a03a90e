"""What the seat on turn knows. It is all that a bot is given, so a bot cannot peek."""

from dataclasses import dataclass
from typing import NoReturn

from ohhell.game.cards import SUIT_NAMES, SUIT_OF, Bid, Card, Move, pack
from ohhell.game.errors import IllegalMove
from ohhell.game.hand import Hand
from ohhell.game.trick import playable

UNKNOWN_NUMBER = 0  # for a hand described on its own, outside any game


@dataclass(frozen=True, slots=True)
class Position:
    hand: Hand
    cards: tuple[Card, ...]  # still held, as `sort_cards` orders them
    scores: tuple[int, ...]  # by seat, before this hand

    @property
    def seat(self) -> int:
        return self.hand.turn

    @property
    def later_sizes(self) -> tuple[int, ...] | None:
        """The sizes of the hands that may still come, where it is known which hand this is."""
        return None if self.hand.number == UNKNOWN_NUMBER else self.hand.rules.hand_sizes[self.hand.number :]

    @property
    def legal_cards(self) -> list[Card]:
        hand = self.hand
        if hand.is_bidding:
            return []
        return playable(self.cards, hand.led, hand.trump, hand.rules.must_trump, hand.may_lead_trump)

    @property
    def legal_moves(self) -> list[Move]:
        return [*(self.hand.legal_bids if self.hand.is_bidding else self.legal_cards)]

    @property
    def unseen(self) -> list[Card]:
        """The cards that are in other seats' hands or were not dealt, highest rank first."""
        seen = {*self.cards, *self.hand.played, self.hand.turn_up}
        return [card for card in pack(self.hand.rules.pack_size) if card not in seen]

    def check(self, move: Move) -> None:
        """Raise `IllegalMove` unless this seat may make `move`."""
        if isinstance(move, int):
            check_bid(self.hand, move)
        elif move not in self.legal_cards:
            self._refuse_card(move)

    def _refuse_card(self, card: Card) -> NoReturn:
        if self.hand.is_bidding:
            raise IllegalMove("wrong_phase", "The hand is still being bid: send a bid, not a card.")
        if card not in self.cards:
            raise IllegalMove("card_not_held", f"You don't hold {card}. Your cards: {', '.join(self.cards)}.")
        legal = self.legal_cards
        suit, choices = SUIT_OF[legal[0]], ", ".join(legal)
        if self.hand.led is None:
            raise IllegalMove(
                "trumps_not_broken", f"No trump has been played yet, so lead another suit: {choices}."
            )
        if suit == self.hand.led:
            raise IllegalMove(
                "must_follow_suit", f"You hold {SUIT_NAMES[suit]} and must follow suit: {choices}."
            )
        raise IllegalMove("must_trump", f"You can't follow suit, so you must play a trump: {choices}.")


def check_bid(hand: Hand, bid: Bid) -> None:
    if not hand.is_bidding:
        raise IllegalMove("wrong_phase", "The bidding is over: send a card, not a bid.")
    if not 0 <= bid <= hand.size:
        raise IllegalMove("bid_out_of_range", f"A bid in this hand is from 0 to {hand.size}, not {bid}.")
    if bid == hand.barred_bid:
        raise IllegalMove(
            "barred_bid",
            f"The dealer may not bid {bid}: the bids would add up to {hand.size}, the number of tricks.",
        )
