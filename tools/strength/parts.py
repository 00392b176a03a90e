"""The parts of the benchmark. Each yields its lines as it measures them."""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

from ohhell.bots import hard
from ohhell.bots.advice import appraise
from ohhell.bots.review import costliest
from ohhell.game.presets import JUDGEMENT, OH_HELL, PRESETS
from ohhell.game.seats import Level
from tools.strength import chart, rivals
from tools.strength.calibration import tenths
from tools.strength.duel import Outcome, Timed, duel, level, timed, times
from tools.strength.selfplay import decisions

FOUR_SEATS = OH_HELL.rules()


@dataclass(frozen=True)
class Plan:
    sparring: Path | None
    seed: str
    scale: float
    jobs: int
    chart: Path | None

    def boards(self, count: int) -> list[str]:
        return [f"{self.seed}-{number}" for number in range(max(1, round(count * self.scale)))]


def yardstick(plan: Plan) -> Iterator[str]:
    """One of ours against three of the yardstick"""
    theirs = rivals.yardstick(plan.sparring)
    for name, boards in ((Level.EASY, 60), (Level.MEDIUM, 60), (Level.HARD, 400)):
        for preset in (OH_HELL, JUDGEMENT):
            yield f"{name}, {preset.id}: {duel(level(name), theirs, preset.rules(), plan.boards(boards))}"


def presets(plan: Plan) -> Iterator[str]:
    """One hard against a table of medium"""
    for preset in PRESETS.values():
        for players in range(3, 7):
            rules = preset.rules(players)
            boards = plan.boards(4000 // (players * len(rules.hand_sizes)))
            outcome = duel(level(Level.HARD), level(Level.MEDIUM), rules, boards)
            yield f"{preset.id}, {players} players: {outcome}"


def openspiel(plan: Plan) -> Iterator[str]:
    """One hard against three of OpenSpiel's ISMCTSBot, at oh-hell"""
    ours, theirs = Timed(level(Level.HARD)), Timed(rivals.open_spiel)
    yield f"margin: {duel(ours, theirs, FOUR_SEATS, plan.boards(10))}"
    yield f"ISMCTS, {rivals.SIMULATIONS:,} simulations: {times(theirs.seconds)}"
    again = Timed(level(Level.HARD))
    again(ours.asked)  # a search in between leaves the processor's caches cold
    for when, seconds in (("between its searches", ours.seconds), ("one after another", again.seconds)):
        yield f"hard, {when}: {times(seconds)}; {fmean(theirs.seconds) / fmean(seconds):.0f} times less"
    yield "ISMCTS samples only the cards really dealt, so it sees more than a player does."
    yield "It plays for OpenSpiel's scoring, in which a miss loses points."


def levels(plan: Plan) -> Iterator[str]:
    """One of each level against three hard, at oh-hell"""
    outcomes = {}
    for name in (Level.RANDOM, Level.EASY, Level.MEDIUM):
        outcomes[name] = duel(level(name), level(Level.HARD), FOUR_SEATS, plan.boards(40))
        yield f"{name}: {outcomes[name]}"
    expert, seconds = Outcome(), []
    with ProcessPoolExecutor(plan.jobs) as pool:
        for done, (outcome, taken) in enumerate(pool.map(_expert_on_board, plan.boards(50)), 1):
            expert, seconds = expert + outcome, seconds + taken
            if done % 10 == 0:
                yield f"  (so far {expert})"
    yield f"expert: {expert}"
    yield f"expert's decisions: {times(seconds)}"
    if plan.chart:
        bars = {name: (outcome.margin, outcome.error) for name, outcome in outcomes.items()}
        bars |= {Level.HARD: (0, 0), Level.EXPERT: (expert.margin, expert.error)}
        plan.chart.write_text(chart.draw(bars), encoding="utf-8")


def _expert_on_board(seed: str) -> tuple[Outcome, list[float]]:
    ours = Timed(level(Level.EXPERT))
    return duel(ours, level(Level.HARD), FOUR_SEATS, [seed]), ours.seconds


def calibration(plan: Plan) -> Iterator[str]:
    """How often a bid is made, by the make_probability that advice gave, at oh-hell with hard playing on"""
    for title, boards, strays in (("hard's own move", 150, False), ("another legal move", 75, True)):
        games = [game for game, _ in decisions(Level.HARD, FOUR_SEATS, plan.boards(boards))]
        rows = tenths(games, strays)
        yield f"After {title}, over {len(games):,} decisions:"
        yield from (f"  said {said:5.1%}, made {made:5.1%}, of {count:,}" for said, made, count in rows)
        yield f"  widest gap: {max(abs(said - made) for said, made, _ in rows) * 100:.1f} points"


def speed(plan: Plan) -> Iterator[str]:
    """Processor time at oh-hell, for decisions that offer a choice"""
    positions = [game.position for game, _ in decisions(Level.HARD, FOUR_SEATS, plan.boards(15))]
    yield f"hard, alone: {times([timed(hard.choose_all, [position])[1] for position in positions])}"
    yield f"hard, in one batch: {timed(hard.choose_all, positions)[1] / len(positions) * 1000:.3f} ms each"
    yield f"advice: {times([timed(appraise, position)[1] for position in positions])}"
    played = (decisions(Level.RANDOM, FOUR_SEATS, [seed]) for seed in plan.boards(15))
    own_moves = ([(game.position, move) for game, move in moves if game.turn == 0] for moves in played)
    yield f"review of 19 hands played at random: {times([timed(costliest, own)[1] for own in own_moves])}"


PARTS = {part.__name__: part for part in (yardstick, presets, openspiel, calibration, speed, levels)}
