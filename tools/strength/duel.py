"""One bot against copies of another. Every board is played once with that bot in each seat."""

import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random
from statistics import fmean, stdev
from typing import Any, TypeVar

from ohhell import bots
from ohhell.game.cards import Move
from ohhell.game.game import Game
from ohhell.game.rules import Rules
from ohhell.game.seats import Level

T = TypeVar("T")
Chooser = Callable[[Sequence[Game]], list[Move]]


@dataclass
class Outcome:
    margins: list[float] = field(default_factory=list)  # one for each deal, over its rotations
    wins: list[float] = field(default_factory=list)  # one for each game; a tie is a share
    hands: int = 0

    def __add__(self, other: "Outcome") -> "Outcome":
        return Outcome(self.margins + other.margins, self.wins + other.wins, self.hands + other.hands)

    @property
    def margin(self) -> float:
        return fmean(self.margins)

    @property
    def error(self) -> float:
        return stdev(self.margins) / len(self.margins) ** 0.5

    def __str__(self) -> str:
        return (
            f"{self.margin:+.3f} ± {self.error:.3f} over {self.hands:,} hands; "
            f"won {fmean(self.wins):.1%} of {len(self.wins):,} games"
        )


@dataclass
class Timed:
    """Asks for one move at a time, and notes the processor time of each that offered a choice."""

    choose: Chooser
    seconds: list[float] = field(default_factory=list)
    asked: list[Game] = field(default_factory=list)

    def __call__(self, games: Sequence[Game]) -> list[Move]:
        moves = []
        for game in games:
            move, seconds = timed(self.choose, [game])
            moves += move
            if len(game.position.legal_moves) > 1:
                self.seconds.append(seconds)
                self.asked.append(game)
        return moves


def timed(work: Callable[[Any], T], argument: Any) -> tuple[T, float]:
    started = time.process_time()
    return work(argument), time.process_time() - started


def times(seconds: Sequence[float]) -> str:
    return f"{fmean(seconds) * 1000:.3f} ms mean, {max(seconds) * 1000:.1f} ms at most, of {len(seconds):,}"


def level(name: Level) -> Chooser:
    def choose(games: Sequence[Game]) -> list[Move]:
        lucks = [luck.getrandbits(32) for _ in games]
        return bots.choose_all(name, [game.position for game in games], lucks)

    luck = Random(0)
    return choose


def duel(ours: Chooser, theirs: Chooser, rules: Rules, seeds: Sequence[str]) -> Outcome:
    seats = [seat for _ in seeds for seat in range(rules.players)]
    games = [Game.begin(rules, seed) for seed in seeds for _ in range(rules.players)]
    margins = defaultdict(list)
    for size in rules.hand_sizes:
        before = games
        for _ in range(rules.moves_in_hand(size)):
            games = _move(games, seats, ours, theirs)
        for seat, start, end in zip(seats, before, games, strict=True):
            points = [now - then for then, now in zip(start.scores, end.scores, strict=True)]
            mine = points.pop(seat)
            margins[start.seed, start.hand.number].append(mine - fmean(points))
    wins = [(seat in game.winners) / len(game.winners) for seat, game in zip(seats, games, strict=True)]
    return Outcome(
        [fmean(rotations) for rotations in margins.values()], wins, len(games) * len(rules.hand_sizes)
    )


def _move(games: list[Game], seats: list[int], ours: Chooser, theirs: Chooser) -> list[Game]:
    is_ours = [game.turn == seat for game, seat in zip(games, seats, strict=True)]
    answers = {
        side: iter(choose([game for game, turn in zip(games, is_ours, strict=True) if turn == side]))
        for side, choose in ((True, ours), (False, theirs))
    }
    return [game.play(next(answers[side])) for game, side in zip(games, is_ours, strict=True)]
