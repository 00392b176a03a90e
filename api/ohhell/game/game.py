"""A whole game, with every seat's cards. A move gives a new game or raises `IllegalMove`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from operator import add
from typing import Self

from ohhell.game.cards import Card, Move, sort_cards
from ohhell.game.deal import ChosenDeal, Deal, deal, draw_first_dealer
from ohhell.game.errors import IllegalMove
from ohhell.game.hand import Hand
from ohhell.game.position import Position
from ohhell.game.rules import Rules


@dataclass(frozen=True, slots=True)
class Game:
    rules: Rules
    seed: str
    first_dealer: int
    deal: Deal
    hand: Hand  # stays the last one when the game is over
    scores: tuple[int, ...]  # the totals of finished hands
    chosen: tuple[ChosenDeal, ...] = ()  # for the first hands of a practice game

    @classmethod
    def begin(
        cls, rules: Rules, seed: str, first_dealer: int | None = None, chosen: tuple[ChosenDeal, ...] = ()
    ) -> Self:
        if first_dealer is None:
            first_dealer = draw_first_dealer(seed, rules.players)
        return cls.resume(rules, seed, first_dealer, 1, (), (0,) * rules.players, chosen)

    @classmethod
    def resume(
        cls,
        rules: Rules,
        seed: str,
        first_dealer: int,
        number: int,
        moves: Sequence[Move],
        scores: tuple[int, ...],
        chosen: tuple[ChosenDeal, ...] = (),
    ) -> Self:
        """The game at hand `number`, from that hand's moves and the totals so far, all taken on trust."""
        dealt = deal(rules, seed, first_dealer, number, chosen)
        hand = Hand.begin(rules, number, dealt.size, dealt.dealer, dealt.turn_up, dealt.trump)
        return cls(rules, seed, first_dealer, dealt, hand.after(moves), scores, chosen)

    @property
    def is_over(self) -> bool:
        return self.hand.is_over

    @property
    def turn(self) -> int | None:
        return None if self.is_over else self.hand.turn

    @property
    def winners(self) -> list[int]:
        """Equal totals share the win."""
        best = max(self.scores)
        return [seat for seat, score in enumerate(self.scores) if score == best] if self.is_over else []

    def cards(self, seat: int) -> tuple[Card, ...]:
        dealt = self.deal.cards[seat]
        return sort_cards(dealt if self.hand.is_bidding else set(dealt) - self.hand.played)

    @property
    def position(self) -> Position:
        """As the seat on turn sees it."""
        if self.is_over:
            raise IllegalMove("game_over", "The game is over.")
        return Position(self.hand, self.cards(self.hand.turn), self.scores)

    def play(self, move: Move) -> "Game":
        """Make `move` for the seat on turn."""
        self.position.check(move)
        return self.reach(self.hand.after([move]))

    def reach(self, hand: Hand) -> "Game":
        """The game once its hand has come to `hand`. If that is over, it is scored and the next dealt."""
        scores = self.scores
        if hand.is_over:
            scores = tuple(map(add, scores, hand.points))
            if not self.rules.is_last_hand(hand.number, scores):
                return self.resume(
                    self.rules, self.seed, self.first_dealer, hand.number + 1, (), scores, self.chosen
                )
        return Game(self.rules, self.seed, self.first_dealer, self.deal, hand, scores, self.chosen)

    def replay(self, moves: Sequence[Move]) -> Iterator[tuple[Hand, "Game"]]:
        """From a hand's start, and on trust: each hand as it stood last, and the game then."""
        game, start = self, 0
        while not game.is_over and start <= len(moves):
            end = start + game.rules.moves_in_hand(game.hand.size)
            hand = game.hand.after(moves[start:end])
            game, start = game.reach(hand), end
            yield hand, game
