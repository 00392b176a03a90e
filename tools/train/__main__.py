"""Train the network by self-play, on one core. Run it again to carry on from the checkpoint."""

import argparse
import os
import time
from pathlib import Path

os.environ["OPENBLAS_NUM_THREADS"] = os.environ["OMP_NUM_THREADS"] = "1"

import numpy as np
import torch

from ohhell.bots.network.features import features
from ohhell.bots.network.model import WEIGHTS_FILE
from tools.train.calibrate import calibrated
from tools.train.deals import deal_hands, draw_rules
from tools.train.learn import learn
from tools.train.selfplay import SelfPlay
from tools.train.soap import Soap
from tools.train.weights import save, starting_weights

MINUTES = 55
START = "9c99f43"  # release 0.2.0
RULES_A_ROUND, DEALS = 24, 512
LEARNING_RATE = 1.2e-4  # low, as suits weights that are already trained; it falls in a straight line to 0
WARM_UP_HANDS = 40_000


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train", description=__doc__)
    parser.add_argument("--minutes", type=float, default=MINUTES, help="how long to train (%(default)s)")
    parser.add_argument(
        "--start",
        default=START,
        metavar="REVISION",
        help="whose weights to start from, or none (%(default)s)",
    )
    parser.add_argument("--checkpoint", type=Path, default=Path.home() / ".cache/ohhell/checkpoint.pt")
    parser.add_argument("--out", type=Path, default=WEIGHTS_FILE, help="default: the package's own weights")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    start = None if options.start == "none" else options.start
    train(options.minutes * 60, start, options.checkpoint, options.out, options.seed)


def train(seconds: float, start: str | None, checkpoint: Path, out: Path, seed: int) -> None:
    torch.manual_seed(seed)
    torch.set_flush_denormal(True)
    rng = np.random.default_rng(seed)
    saved = torch.load(checkpoint) if checkpoint.exists() else None
    example = features(deal_hands(draw_rules(rng), 1, rng))
    weights = saved["weights"] if saved else starting_weights(example, start)
    for matrix in weights.values():
        matrix.requires_grad_()
    optimiser, hands, elapsed = Soap(list(weights.values())), 0, 0.0
    if saved:
        optimiser.load_state_dict(saved["optimiser"])
        hands, elapsed = saved["hands"], saved["elapsed"]
    arrays = {name: matrix.detach().numpy() for name, matrix in weights.items()}  # they share memory
    checkpoint.parent.mkdir(parents=True, exist_ok=True)
    started = time.monotonic() - elapsed
    while elapsed < seconds:
        rng, cpu_before = np.random.default_rng([seed, hands]), time.process_time()
        deals = [deal_hands(draw_rules(rng), DEALS, rng) for _ in range(RULES_A_ROUND)]
        samples = [step for batch in deals for step in SelfPlay(arrays, batch, rng).run()]
        hands += RULES_A_ROUND * DEALS
        optimiser.param_groups[0]["lr"] = LEARNING_RATE * min(hands / WARM_UP_HANDS, 1 - elapsed / seconds)
        losses = learn(weights, optimiser, samples, rng)
        elapsed = time.monotonic() - started

        draft = checkpoint.with_suffix(".draft")
        torch.save(
            {"weights": weights, "optimiser": optimiser.state_dict(), "hands": hands, "elapsed": elapsed},
            draft,
        )
        draft.replace(checkpoint)
        pace = RULES_A_ROUND * DEALS / (time.process_time() - cpu_before)
        figures = ", ".join(f"{name} {loss:.4f}" for name, loss in losses.items())
        print(
            f"{elapsed / 60:5.1f} min, {hands:>9,} hands, {pace:,.0f} a CPU second. Losses: {figures}",
            flush=True,
        )
    save(calibrated(weights, np.random.default_rng([seed, hands])), out)


if __name__ == "__main__":
    main()
