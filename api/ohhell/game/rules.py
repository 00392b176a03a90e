"""Everything that one table may do differently from another."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from ohhell.game.cards import Suit
from ohhell.game.errors import Impossible

MIN_PLAYERS, MAX_PLAYERS = 2, 10
MAX_HANDS = 100


class Miss(StrEnum):
    """What a missed bid scores."""

    ZERO = "zero"
    TRICKS = "tricks"
    DIFFERENCE = "difference"


@dataclass(frozen=True, slots=True)
class Scoring:
    bonus: int = 10
    per_bid: int = 1
    squared: bool = False
    miss: Miss = Miss.ZERO
    zero_bonus: int | None = None  # for a made 0, in place of `bonus`
    zero_per_card: int = 0
    miss_factor: int = 1
    miss_penalty: int = 0

    def points(self, bid: int, tricks: int, size: int = 0) -> int:
        """What a seat scores in a hand of `size` cards. Only `zero_per_card` depends on the size."""
        if tricks != bid:
            return self.miss_factor * self._for_miss(bid, tricks) - self.miss_penalty
        if bid == 0:
            return (self.bonus if self.zero_bonus is None else self.zero_bonus) + self.zero_per_card * size
        return self.bonus + self.per_bid * (bid * bid if self.squared else bid)

    def _for_miss(self, bid: int, tricks: int) -> int:
        match self.miss:
            case Miss.ZERO:
                return 0
            case Miss.TRICKS:
                return tricks
            case Miss.DIFFERENCE:
                return -abs(tricks - bid)


@dataclass(frozen=True, slots=True)
class Rules:
    preset: str
    players: int
    hand_sizes: tuple[int, ...]
    pack_size: int = 52
    trump_cycle: tuple[Suit | None, ...] = ()  # empty for the turn-up; None in it is no trumps
    hook: bool = True
    must_trump: bool = False
    scoring: Scoring = Scoring()
    hook_min_size: int = 1
    break_trumps: bool = False
    target_score: int | None = None

    def __post_init__(self) -> None:
        if self.pack_size % 4 or not self.players <= self.pack_size <= 52:
            least = _round_up_to_ranks(self.players)
            raise Impossible("pack_size", f"A pack for {self.players} is a multiple of 4 from {least} to 52.")
        if not 1 <= len(self.hand_sizes) <= MAX_HANDS or min(self.hand_sizes) < 1:
            raise Impossible("hand_sizes", f"A game has 1 to {MAX_HANDS} hands, each of at least one card.")
        self.check_size_fits(max(self.hand_sizes), "hand_sizes")
        if self.hook_min_size < 1:
            raise Impossible("hook_min_size", f"A hand has at least one card, not {self.hook_min_size}.")
        if self.target_score is not None and self.target_score < 1:
            raise Impossible("target_score", f"A target score is at least 1, not {self.target_score}.")

    def check_size_fits(self, size: int, field: str) -> None:
        needed = size * self.players
        if needed > self.pack_size:
            bigger_pack = f", or use a pack of {_round_up_to_ranks(needed)}" if needed <= 52 else ""
            raise Impossible(
                field,
                f"{self.players} players with {size} cards each need {needed} cards, and the pack has "
                f"{self.pack_size}. Deal at most {self.pack_size // self.players} each{bigger_pack}.",
            )

    def has_hook(self, size: int) -> bool:
        return self.hook and size >= self.hook_min_size

    def reaches_target(self, scores: Sequence[int]) -> bool:
        return self.target_score is not None and max(scores, default=0) >= self.target_score

    def is_last_hand(self, number: int, scores: Sequence[int]) -> bool:
        """Whether the game ends with hand `number`, given the totals after it."""
        return number == len(self.hand_sizes) or self.reaches_target(scores)

    def moves_in_hand(self, size: int) -> int:
        """Each seat makes a bid and plays all its cards."""
        return self.players * (size + 1)

    def moves_before(self, number: int) -> int:
        """How many moves are made before hand `number`."""
        return self.players * (sum(self.hand_sizes[: number - 1]) + number - 1)

    def hand_at(self, moves_made: int, scores: Sequence[int] = ()) -> tuple[int, int]:
        """The number of the hand in play after so many moves, and how many came before that hand.

        A finished game stays at its last hand. Under a target, only `scores`, the totals after those moves,
        can tell that it has finished.
        """
        if self.reaches_target(scores):
            moves_made -= 1
        start = 0
        for number, size in enumerate(self.hand_sizes[:-1], 1):
            end = start + self.moves_in_hand(size)
            if moves_made < end:
                return number, start
            start = end
        return len(self.hand_sizes), start


def _round_up_to_ranks(cards: int) -> int:
    return -(-cards // 4) * 4
