"""Keeping the built-in bots to one thread in a user's process.

The server sets the limit for its whole process, with `ohhell.threads`. Here it holds only for our calls.
"""

from contextlib import AbstractContextManager
from functools import cache
from typing import Any

from threadpoolctl import ThreadpoolController


def one_blas_thread() -> AbstractContextManager[object]:
    """The network's matrices are small, so more threads only burn CPU. A user's bot keeps all of its own."""
    limit: AbstractContextManager[object] = _blas().limit(limits=1)
    return limit


@cache
def _blas() -> Any:
    return ThreadpoolController().select(user_api="blas")
