"""Train the network by self-play, on one core. Run it again to carry on from the checkpoint."""

import argparse
import os
import time
from pathlib import Path

os.environ["OPENBLAS_NUM_THREADS"] = os.environ["OMP_NUM_THREADS"] = "1"
os.environ["ONEDNN_PRIMITIVE_CACHE_CAPACITY"] = os.environ["LRU_CACHE_CAPACITY"] = "8192"

import numpy as np
import torch

from ohhell.bots.network.features import features
from ohhell.bots.network.model import WEIGHTS_FILE
from tools.train.deals import deal_tables, draw_rules
from tools.train.learn import learn
from tools.train.network import Network, fresh_weights
from tools.train.selfplay import play
from tools.train.soap import Soap
from tools.train.stages import stage_at

HANDS = 13_000_000
RULES_A_ROUND, TABLES = 16, 640
# Each runs in a straight line from the first hand of all to the last of the stage.
LEARNING_RATE, ENTROPY_BONUS, BATCH = (1.5e-3, 1e-5), (0.05, 0.008), (3000, 8000)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train", description=__doc__)
    parser.add_argument("--hands", type=int, default=HANDS, help="how many to play in all (%(default)s)")
    parser.add_argument("--checkpoint", type=Path, default=Path.home() / ".cache/ohhell/training.pt")
    parser.add_argument("--out", type=Path, default=WEIGHTS_FILE, help="default: the package's own weights")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    train(options.hands, options.checkpoint, options.out, options.seed)


def train(hands: int, checkpoint: Path, out: Path, seed: int) -> None:
    torch.manual_seed(seed)
    torch.set_flush_denormal(True)
    rng = np.random.default_rng(seed)
    saved = torch.load(checkpoint) if checkpoint.exists() else None
    example = features(deal_tables(draw_rules(stage_at(0), rng), 1, rng))
    weights = saved["weights"] if saved else fresh_weights(example)
    optimiser, played = Soap(list(weights.values())), 0
    if saved:
        optimiser.load_state_dict(saved["optimiser"])
        played = saved["played"]
    arrays = {name: matrix.detach().numpy() for name, matrix in weights.items()}  # they share memory
    checkpoint.parent.mkdir(parents=True, exist_ok=True)
    while played < hands:
        started, figures, before = time.process_time(), [], played
        while played < hands and len(figures) < 5:
            rng = np.random.default_rng([seed, played])
            stage = stage_at(played / hands)
            progress = played / hands / stage.ends
            rate, bonus, batch = (a + (b - a) * progress for a, b in (LEARNING_RATE, ENTROPY_BONUS, BATCH))
            optimiser.param_groups[0]["lr"] = rate * min(1, (played + 5000) / 20000)
            network = Network(weights)
            steps = [step for _ in range(RULES_A_ROUND) for step in play(network, stage, TABLES, rng)]
            figures.append(learn(weights, optimiser, steps, int(batch), bonus, rng))
            played += RULES_A_ROUND * TABLES
        draft = checkpoint.with_suffix(".draft")
        torch.save({"weights": weights, "optimiser": optimiser.state_dict(), "played": played}, draft)
        draft.replace(checkpoint)
        np.savez_compressed(out, **{name: array.astype(np.float16) for name, array in arrays.items()})
        entropy, margin, forecast, drift = np.mean(figures, 0)
        pace = (played - before) / (time.process_time() - started)
        print(
            f"{played:>11,} hands, {pace:,.0f} a second: entropy "
            f"{entropy:.3f}, margin error {margin:.4f}, forecast error {forecast:.3f}, drift {drift:.3f}",
            flush=True,
        )


if __name__ == "__main__":
    main()
