"""The parts of the benchmark. Each yields its lines as it measures them."""

import json
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Any

from ohhell import bots
from ohhell.bots import hard
from ohhell.bots.advice import appraise
from ohhell.bots.review import costliest
from ohhell.game.presets import OH_HELL, PRESETS
from ohhell.game.rules import Miss
from ohhell.game.seats import Level
from tools.strength import chart, ismcts
from tools.strength.calibration import by_margin, by_probability, trials
from tools.strength.duel import Outcome, Player, decisions, duel, player
from tools.strength.earlier import RELEASE, bots_at

FOUR_SEATS = OH_HELL.rules()
HOUSE_RULES = (
    {},
    {"scoring": {"zero_bonus": 5}},
    {"scoring": {"zero_bonus": 5, "zero_per_card": 1}},
    {"scoring": {"miss": Miss.DIFFERENCE, "miss_factor": 5}},
    {"scoring": {"miss_penalty": 5}},
    {"hook_min_size": 4},
    {"break_trumps": True},
    {"target_score": 100},
)


@dataclass(frozen=True)
class Plan:
    against: str  # a git revision
    seed: str
    scale: float
    chart: Path | None

    def boards(self, count: float) -> list[str]:
        return [f"{self.seed}-{number}" for number in range(max(1, round(count * self.scale)))]

    @property
    def earlier_hard(self) -> Player:
        return player(Level.HARD, bots_at(self.against))


def presets(plan: Plan) -> Iterator[str]:
    """One hard at a table of the earlier hard"""
    for preset in PRESETS.values():
        for players in range(preset.min_players, preset.max_players + 1):
            rules = preset.rules(players)
            boards = plan.boards((2000 if preset is OH_HELL else 400) / len(rules.hand_sizes))
            outcome = duel(player(Level.HARD), plan.earlier_hard, rules, boards)
            yield f"{preset.id}, {players} players: {outcome}"


def rules(plan: Plan) -> Iterator[str]:
    """One hard against three medium, at oh-hell with a house rule"""
    for changes in HOUSE_RULES:
        outcome = duel(player(Level.HARD), player(Level.MEDIUM), OH_HELL.rules(**changes), plan.boards(20))
        yield f"{json.dumps(changes)}: {outcome}"


def levels(plan: Plan) -> Iterator[str]:
    """One of each level against three of the earlier hard, at oh-hell"""
    outcomes = {}
    for level, boards in ((Level.RANDOM, 20), (Level.EASY, 20), (Level.MEDIUM, 20), (Level.HARD, 400)):
        outcomes[level] = duel(player(level), plan.earlier_hard, FOUR_SEATS, plan.boards(boards))
        yield f"{level}: {outcomes[level]}"
    outcomes[Level.EXPERT] = Outcome()
    for done, seed in enumerate(plan.boards(45), 1):
        outcomes[Level.EXPERT] += duel(player(Level.EXPERT), plan.earlier_hard, FOUR_SEATS, [seed])
        if done % 5 == 0:
            yield f"  (so far {outcomes[Level.EXPERT]})"
    yield f"expert: {outcomes[Level.EXPERT]}"
    if plan.chart:
        bars = {level: (outcome.margin, outcome.error) for level, outcome in outcomes.items()}
        version = "0.1.0" if plan.against == RELEASE else plan.against
        plan.chart.write_text(chart.draw(bars, f"hard bots of {version}"), encoding="utf-8")


def openspiel(plan: Plan) -> Iterator[str]:
    """One of OpenSpiel's ISMCTSBot against three of the earlier hard, at oh-hell"""
    outcome = duel(Player(ismcts.choose_all), plan.earlier_hard, FOUR_SEATS, plan.boards(2))
    yield f"{ismcts.SIMULATIONS:,} simulations: {outcome}"


def calibration(plan: Plan) -> Iterator[str]:
    """What advice said against what came, at oh-hell with hard playing on"""
    turns = decisions(Level.HARD, FOUR_SEATS, plan.boards(70))
    for title, other_moves in (("hard's own move", False), ("another legal move", True)):
        tried = trials(turns, other_moves)
        tenths = by_probability(tried)
        yield f"After {title}, over {len(tried):,} decisions:"
        yield from (f"  said {said:5.1%}, made {made:5.1%}, of {size:,}" for said, made, size in tenths)
        yield f"  widest gap: {max(abs(said - made) for said, made, _ in tenths) * 100:.1f} points"
        yield from (f"  said a margin of {said:+.2f}, came {came:+.2f}" for said, came, _ in by_margin(tried))


def speed(plan: Plan) -> Iterator[str]:
    """Processor time at oh-hell, for decisions that offer a choice"""
    positions = [game.position for game, _ in decisions(Level.HARD, FOUR_SEATS, plan.boards(24))]
    Random(0).shuffle(positions)
    for level, sample in ((Level.HARD, positions), (Level.EXPERT, positions[::16])):
        now, earlier = [], []
        for start in range(0, len(sample), 20):  # by turns, so that both meet the same load
            for package, seconds in ((bots, now), (bots_at(plan.against), earlier)):
                seconds += _time_each(partial(package.choose, level), sample[start : start + 20])
        yield f"{level}: {_summary(now)}"
        yield f"  earlier: {_summary(earlier)}; now takes {sum(now) / sum(earlier):.2f} times as long"
    [whole_batch] = _time_each(hard.choose_all, [positions])
    yield f"hard, in one batch: {whole_batch / len(positions) * 1000:.3f} ms each"
    yield f"advice: {_summary(_time_each(appraise, positions))}"
    games = (decisions(Level.RANDOM, FOUR_SEATS, [seed]) for seed in plan.boards(8))
    own_moves = [[(game.position, move) for game, move in turns if game.turn == 0] for turns in games]
    yield f"review of 19 hands played at random: {_summary(_time_each(costliest, own_moves))}"


def _time_each(work: Callable[[Any], object], arguments: Sequence[Any]) -> list[float]:
    seconds = []
    for argument in arguments:
        started = time.process_time()
        work(argument)
        seconds.append(time.process_time() - started)
    return seconds


def _summary(seconds: Sequence[float]) -> str:
    return f"{fmean(seconds) * 1000:.3f} ms mean, {max(seconds) * 1000:.1f} ms at most, of {len(seconds):,}"


PARTS = {part.__name__: part for part in (presets, rules, calibration, speed, openspiel, levels)}
