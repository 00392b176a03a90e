"""The network plays itself, and each decision becomes a lesson."""

from dataclasses import dataclass

import numpy as np
import torch

from ohhell.bots.batch import HandBatch
from ohhell.bots.network.features import features
from ohhell.bots.network.model import softmax
from tools.train.deals import deal_tables, draw_rules
from tools.train.network import Network
from tools.train.stages import Stage

LAMBDA = 0.7  # how far a move is judged by what happened, rather than by the next estimate
# Advice must price moves that the network would never make, and forced ones.
WHIMS, FORCED_KEPT = 0.015, 0.06


@dataclass
class Step:
    """The decisions made at one moment. Every array in `lesson` has the table as its last axis."""

    is_bidding: bool
    left: int
    who: tuple[np.ndarray, np.ndarray]  # place in the bidding, and table
    won: np.ndarray
    margin: np.ndarray
    lesson: dict[str, np.ndarray]


@torch.inference_mode()
def play(network: Network, stage: Stage, count: int, rng: np.random.Generator) -> list[Step]:
    rules = draw_rules(stage, rng)
    tables, steps = deal_tables(rules, count, rng), []
    while tables.left:
        moves, legal = tables.options()
        choices = legal.argmax(0)
        asked = np.flatnonzero((legal.sum(0) > 1) | (rng.random(count) < FORCED_KEPT))
        if len(asked):
            steps.append(_decide(network, stage, tables.take(asked), legal[:, asked], asked, rng))
            choices[asked] = steps[-1].lesson["choice"]
        tables = tables.after(moves[choices, np.arange(count)])
    bids, won = tables.in_bidding_order(tables.bid), tables.in_bidding_order(tables.won)
    scored = tables.in_bidding_order(tables.points()) / tables.scorings.unit
    _look_back(steps, scored - (scored.sum(0) - scored) / (rules.players - 1), bids, won)
    for step in steps:
        _thin_out(step, rng)
    return [step for step in steps if len(step.lesson["choice"])]


def _decide(
    network: Network,
    stage: Stage,
    tables: HandBatch,
    legal: np.ndarray,
    asked: np.ndarray,
    rng: np.random.Generator,
) -> Step:
    seen = features(tables)
    judgement = network.judge(*map(torch.from_numpy, seen), tables.is_bidding)
    logits, margin = np.where(legal, judgement.preference.numpy(), -np.inf), judgement.margin.numpy()
    whim = rng.random(len(tables)) < WHIMS
    swayed = np.where(whim, logits / stage.whim_temperature, logits)
    choice = (swayed + rng.gumbel(size=logits.shape)).argmax(0)
    chance = softmax(logits, 0)[choice, np.arange(len(tables))]
    lesson = {**seen._asdict(), "legal": legal, "choice": choice, "chance": chance, "meant": ~whim}
    return Step(tables.is_bidding, tables.left, (tables.order[0], asked), tables.won[0], margin, lesson)


def _look_back(steps: list[Step], margins: np.ndarray, bids: np.ndarray, won: np.ndarray) -> None:
    """Add what came of each decision. A seat's later whim is not held against its earlier moves."""
    ahead, in_earnest = margins.astype(np.float32), np.ones(margins.shape, bool)
    for step in reversed(steps):
        who, meant = step.who, step.lesson["meant"]
        surprise = ahead[who] - step.margin
        step.lesson |= {
            "target": ahead[who],
            "advantage": surprise,
            "wanted": bids[who] - step.won,
            "taken": won[who] - step.won,
            "in_earnest": in_earnest[who],
        }
        ahead[who] = step.margin + LAMBDA * meant * surprise
        in_earnest[who] &= meant


def _thin_out(step: Step, rng: np.random.Generator) -> None:
    """A move that was all but certain teaches little, so few are kept and each counts for more."""
    odds = np.clip(4 * (1 - step.lesson["chance"]), 0.3, 1)
    kept = np.flatnonzero(rng.random(len(odds)) < odds)
    step.lesson["meant"] = step.lesson["meant"] / odds
    step.lesson["in_earnest"] = step.lesson["in_earnest"] / odds
    step.lesson = {name: array.take(kept, -1) for name, array in step.lesson.items()}
