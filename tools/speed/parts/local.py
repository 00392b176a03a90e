"""`ohhell match` in process beside the same match through the server, and its memory as it grows."""

import json
import os
import subprocess
from typing import NamedTuple

from tests.support import OHHELL, clean_environment
from tests.support.pages import ROOT
from tools.speed.figures import Figure
from tools.speed.stack import ohhell

ENTRANTS = ROOT / "examples/bot.py", "hard", "hard", "hard"


class Run(NamedTuple):
    margin: float
    cpu: float
    peak_kilobytes: int


def measure(quick):
    few, many = (2, 4) if quick else (100, 1000)
    with ohhell() as stack:
        _match(1, "--url", f"127.0.0.1:{stack.port}")  # to warm it up
        used = stack.cpu_seconds()
        remote = _match(few, "--url", f"127.0.0.1:{stack.port}")
        remote_cpu = remote.cpu + stack.cpu_seconds() - used
    local = _match(few, "--local")
    if abs(local.margin - remote.margin) > 1e-9:
        raise RuntimeError(f"The margins differ: {local.margin} in process, {remote.margin} by the server.")
    yield Figure(
        f"{few} boards through the server: CPU of the command, the server and Postgres", remote_cpu, "s"
    )
    yield Figure(f"{few} boards in process: CPU", local.cpu, "s")
    yield Figure("In process, over through the server", local.cpu / remote_cpu, "times")
    growth = _match(many, "--local").peak_kilobytes / local.peak_kilobytes
    yield Figure(f"Peak memory in process, {many:,} boards over {few}", growth, "times")


def _match(boards, *flags):
    command = [*OHHELL, "match", *ENTRANTS, f"--boards={boards}", "--seed=speed", "--json", *flags]
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=clean_environment(), **streams) as process:
        match = json.load(process.stdout)
        _, _, usage = os.wait4(process.pid, 0)
    return Run(match["standings"][0]["margin"], usage.ru_utime + usage.ru_stime, usage.ru_maxrss)
