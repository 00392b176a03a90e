"""The ways in which a process is told to stop."""

import os
import select
import signal
import threading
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
    # Windows has no hang-up, and under nohup it must stay ignored.
    if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        signal.signal(signal.SIGHUP, handle)


def interrupt() -> None:
    raise KeyboardInterrupt


def interrupt_main_thread() -> None:
    """From another thread, acts as Ctrl-C does."""
    if hasattr(signal, "pthread_kill"):
        signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGINT)
    else:  # Windows, where this ends a sleep but not a read
        signal.raise_signal(signal.SIGINT)


def stop_with_parent() -> None:
    """In a child of `ohhell serve`, turns the parent's death, even by `kill -9`, into a SIGTERM.

    The parent holds the write end of a pipe and never writes to it. The kernel sends SIGIO when that closes.
    """
    import fcntl  # not at the top, because the bot commands use this module on Windows

    if PARENT_PIPE not in os.environ:
        return
    pipe = int(os.environ.pop(PARENT_PIPE))
    signal.signal(signal.SIGIO, lambda *_: signal.raise_signal(signal.SIGTERM))
    fcntl.fcntl(pipe, fcntl.F_SETOWN, os.getpid())
    fcntl.fcntl(pipe, fcntl.F_SETFL, os.O_ASYNC)
    if select.select([pipe], [], [], 0)[0]:  # it has died already
        signal.raise_signal(signal.SIGTERM)
