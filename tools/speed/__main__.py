"""Measure the server's speed, and print each part's figures as a Markdown table."""

import json
import sys
import time
from argparse import ArgumentParser, RawDescriptionHelpFormatter
from importlib import import_module
from pkgutil import iter_modules

from tools.speed import parts
from tools.speed.figures import HEADING

NAMES = [module.name for module in iter_modules(parts.__path__)]
PARTS = {name: import_module(f"tools.speed.parts.{name}") for name in NAMES}


def main():
    parser = ArgumentParser(
        prog="python -m tools.speed",
        description=__doc__,
        epilog="parts:\n" + "".join(f"  {name:12} {part.__doc__}\n" for name, part in PARTS.items()),
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.add_argument("parts", nargs="*", metavar="PART", help="by default, all of them")
    parser.add_argument("--quick", action="store_true", help="small sizes: to try it, not to quote")
    parser.add_argument("--json", action="store_true", help="print one JSON list instead of the tables")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.parts if name not in PARTS]:
        parser.error(f"there is no part {unknown[0]!r}; choose from {', '.join(PARTS)}")

    records, took = [], []
    for name in arguments.parts or PARTS:
        began = time.monotonic()
        if not arguments.json:
            print(f"\n## {name}\n\n{HEADING}", flush=True)
        for figure in PARTS[name].measure(arguments.quick):
            records.append({"part": name, **figure._asdict()})
            if not arguments.json:
                print(figure.row(), flush=True)
        took.append(f"{name} {time.monotonic() - began:.0f} s")
    if arguments.json:
        print(json.dumps(records, indent=2))
    print(f"\nTook: {', '.join(took)}", file=sys.stderr)


if __name__ == "__main__":
    main()
