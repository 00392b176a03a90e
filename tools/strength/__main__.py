"""Measure how strong and how fast the bots are. docs/bots.md gives the method."""

import argparse
import sys
from pathlib import Path

from tools.strength.parts import PARTS, Plan


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.strength", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)} (default: all)")
    parser.add_argument("--sparring", type=Path, metavar="PATH", help="the yardstick's folder")
    parser.add_argument("--seed", default="benchmark", help="names the deals; tune on others (%(default)s)")
    parser.add_argument("--scale", type=float, default=1.0, help="multiplies the number of games")
    parser.add_argument("--jobs", type=int, default=1, help="processes for expert's games (%(default)s)")
    parser.add_argument("--chart", type=Path, metavar="SVG", help="where `levels` draws its chart")
    options = parser.parse_args()
    parts = options.parts or list(PARTS)
    if unknown := [part for part in parts if part not in PARTS]:
        parser.error(f"no part is called {unknown[0]}: choose from {', '.join(PARTS)}")
    if options.jobs < 1:
        parser.error("--jobs is 1 or more")
    if options.sparring and not (options.sparring / "sparring.py").is_file():
        parser.error(f"there is no sparring.py in {options.sparring}")
    if "yardstick" in parts and not options.sparring:
        if options.parts:
            parser.error("yardstick needs --sparring PATH")
        print("Leaving out yardstick, which needs --sparring PATH.", file=sys.stderr)
        parts.remove("yardstick")
    plan = Plan(options.sparring, options.seed, options.scale, options.jobs, options.chart)
    for name in parts:
        print(f"{name}: {PARTS[name].__doc__}", flush=True)
        for line in PARTS[name](plan):
            print(f"  {line}", flush=True)


if __name__ == "__main__":
    main()
