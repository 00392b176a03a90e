"""One bot against copies of another. Every board is played once with that bot in each seat."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from operator import add
from random import Random
from statistics import fmean, stdev
from types import ModuleType
from typing import NamedTuple

from ohhell import bots
from ohhell.game.cards import Move
from ohhell.game.game import Game
from ohhell.game.position import Position
from ohhell.game.rules import Rules
from ohhell.game.seats import Level


class Player(NamedTuple):
    choose_all: Callable[[Sequence[Position]], list[Move]]
    reads_scores: bool = False


def player(level: Level, package: ModuleType = bots) -> Player:
    def choose_all(positions: Sequence[Position]) -> list[Move]:
        return package.choose_all(level, positions, [luck.getrandbits(32) for _ in positions])

    luck = Random(0)
    return Player(choose_all, reads_scores=level is Level.EXPERT)


@dataclass
class Outcome:
    margins: list[float] = field(default_factory=list)  # one for each deal, over its rotations
    wins: list[float] = field(default_factory=list)  # one for each game; a tie is a share
    hands: int = 0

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


class _Line(NamedTuple):
    """A deal as far as it has been played. Rotations share one until our bot departs from theirs."""

    game: Game
    seats: tuple[int, ...]  # ours, in each of those rotations


def duel(ours: Player, theirs: Player, rules: Rules, seeds: Sequence[str]) -> Outcome:
    outcome, nil = Outcome(), (0,) * rules.players
    first_dealers = {seed: Game.begin(rules, seed).first_dealer for seed in seeds}
    totals = {(seed, seat): nil for seed in seeds for seat in range(rules.players)}
    for number, size in enumerate(rules.hand_sizes, 1):
        starts = defaultdict(list)
        for (seed, seat), scores in totals.items():
            starts[seed, scores if ours.reads_scores or theirs.reads_scores else nil].append(seat)
        lines = [
            _Line(Game.resume(rules, seed, first_dealers[seed], number, (), scores), tuple(seats))
            for (seed, scores), seats in starts.items()
        ]
        for _ in range(rules.moves_in_hand(size)):
            lines = list(_move(lines, ours, theirs))
        margins = defaultdict(list)
        for game, seats in lines:
            points = game.hand.points
            for seat in seats:
                margins[game.seed].append(points[seat] - fmean(points[:seat] + points[seat + 1 :]))
                scores = totals[game.seed, seat] = tuple(map(add, totals[game.seed, seat], points))
                if rules.is_last_hand(number, scores):
                    del totals[game.seed, seat]
                    outcome.wins.append((scores[seat] == max(scores)) / scores.count(max(scores)))
        outcome.margins += map(fmean, margins.values())
        outcome.hands += sum(map(len, margins.values()))
    return outcome


def _move(lines: list[_Line], ours: Player, theirs: Player) -> Iterator[_Line]:
    positions = [game.position for game, _ in lines]
    our_moves = _answers(ours, positions, [game.turn in seats for game, seats in lines])
    their_moves = _answers(theirs, positions, [seats != (game.turn,) for game, seats in lines])
    for index, (game, seats) in enumerate(lines):
        by_move = defaultdict(list)
        for seat in seats:
            by_move[(our_moves if seat == game.turn else their_moves)[index]].append(seat)
        for move, sharing in by_move.items():
            positions[index].check(move)
            yield _Line(replace(game, hand=game.hand.after([move])), tuple(sharing))


def _answers(bot: Player, positions: list[Position], is_asked: list[bool]) -> dict[int, Move]:
    asked = [index for index, wanted in enumerate(is_asked) if wanted]
    return dict(zip(asked, bot.choose_all([positions[index] for index in asked]), strict=True))


def decisions(level: Level, rules: Rules, seeds: Sequence[str]) -> list[tuple[Game, Move]]:
    """Every turn that offered a choice, and the move made, with that level in all seats."""
    games, bot, turns = [Game.begin(rules, seed) for seed in seeds], player(level), []
    while games:
        moved = list(zip(games, bot.choose_all([game.position for game in games]), strict=True))
        turns += [(game, move) for game, move in moved if len(game.position.legal_moves) > 1]
        games = [after for game, move in moved if not (after := game.play(move)).is_over]
    return turns
