"""`ohhell rank` on a class of simple bots, with one process at a time and with two."""

import json
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

from tests.support import OHHELL, clean_environment
from tests.support.pages import ROOT
from tools.speed.figures import Figure


def measure(quick):
    bots, boards = (4, 2) if quick else (30, 20)
    with tempfile.TemporaryDirectory(prefix="ohhell-speed-") as folder:
        for number in range(bots):
            shutil.copy(ROOT / "examples/bot.py", Path(folder, f"bot_{number}.py"))
        (one, marks), (two, same_marks) = (_rank(folder, boards, cores) for cores in (1, 2))
    if marks != same_marks or any(each["error"] for each in marks):
        raise RuntimeError(f"The marks differ, or one is missing: {marks} and {same_marks}.")
    yield Figure(f"{bots} bots, {boards} boards each against `hard`, on one core", one, "s")
    yield Figure("On two cores", two, "s")
    yield Figure("Two cores, over one", two / one, "times")


def _rank(folder, boards, cores):
    """The seconds that it takes, and the standings. Each of its processes has one thread."""
    command = [*OHHELL, "rank", folder, f"--boards={boards}", f"--jobs={cores}", "--seed=speed", "--json"]
    began = time.monotonic()
    printed = subprocess.check_output(command, env=clean_environment(), stderr=subprocess.DEVNULL)
    return time.monotonic() - began, json.loads(printed)["standings"]
