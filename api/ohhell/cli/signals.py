"""The ways in which a process is told to stop."""

import fcntl
import os
import select
import signal
from collections.abc import Callable

PARENT_PIPE = "_OHHELL_PARENT_PIPE"


def on_stop_signal(action: Callable[[], None]) -> None:
    """Acts on the first Ctrl-C, SIGTERM or hang-up. Later ones must not cut the cleaning up short."""
    stopping = False

    def handle(*_: object) -> None:
        nonlocal stopping
        if not stopping:
            stopping = True
            action()

    signal.signal(signal.SIGINT, handle)
    signal.signal(signal.SIGTERM, handle)
    if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # nohup
        signal.signal(signal.SIGHUP, handle)


def interrupt() -> None:
    raise KeyboardInterrupt


def stop_with_parent() -> None:
    """In a child of `ohhell serve`, turns the parent's death, even by `kill -9`, into a SIGTERM.

    The parent holds the write end of a pipe and never writes to it. The kernel sends SIGIO when that closes.
    """
    if PARENT_PIPE not in os.environ:
        return
    pipe = int(os.environ.pop(PARENT_PIPE))
    signal.signal(signal.SIGIO, lambda *_: signal.raise_signal(signal.SIGTERM))
    fcntl.fcntl(pipe, fcntl.F_SETOWN, os.getpid())
    fcntl.fcntl(pipe, fcntl.F_SETFL, os.O_ASYNC)
    if select.select([pipe], [], [], 0)[0]:  # it has died already
        signal.raise_signal(signal.SIGTERM)
