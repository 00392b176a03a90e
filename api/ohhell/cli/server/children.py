"""The processes that `ohhell serve` keeps running."""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress

from ohhell.cli.signals import PARENT_PIPE

RESTART_EVERY = 2.0  # seconds at the least, so that a child that cannot start doesn't spin
STOP_WITHIN = 4.0


class Child:
    """`python -m ...`, in a session of its own so that Ctrl-C reaches it only through its parent."""

    def __init__(
        self, name: str, command: Sequence[str], environment: Mapping[str, str], inherit: Sequence[int] = ()
    ) -> None:
        self.name = name
        self._command = [sys.executable, "-P", "-m", *command]
        self._environment = environment
        self._inherit = inherit
        self.start()

    def start(self) -> None:
        read_end, self._pipe = os.pipe()
        self._started_at = time.monotonic()
        self.process = subprocess.Popen(
            self._command,
            env={**self._environment, PARENT_PIPE: str(read_end)},
            stdin=subprocess.DEVNULL,
            pass_fds=[read_end, *self._inherit],
            start_new_session=True,
        )
        os.close(read_end)

    @property
    def has_died(self) -> bool:
        return self.process.poll() is not None

    @property
    def may_restart(self) -> bool:
        return time.monotonic() - self._started_at >= RESTART_EVERY

    def restart(self) -> None:
        os.close(self._pipe)
        self.start()


def stop_all(children: Sequence[Child]) -> None:
    deadline = time.monotonic() + STOP_WITHIN
    for child in children:
        child.process.terminate()
    for child in children:
        try:
            child.process.wait(max(0, deadline - time.monotonic()))
        except subprocess.TimeoutExpired:
            with suppress(ProcessLookupError):
                os.killpg(child.process.pid, signal.SIGKILL)
            child.process.wait()
