"""How many streams and long-polls a caller, and a web process, may have open."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from ohhell.services.errors import Refused
from ohhell.services.limits.callers import Caller

MAX_PER_CALLER = 200
RETRY_SECONDS = 5

_ALL = "*"
_open: Counter[str] = Counter()  # by account, and under _ALL for the whole process


@contextmanager
def admit(caller: Caller, max_in_process: int) -> Iterator[None]:
    for account in caller.accounts:
        if _open[account.id] >= (limit := account.limit(MAX_PER_CALLER)):
            detail = f"The limit is {limit} open streams and long-polls from {account.label}."
            raise Refused("rate_limited", detail, retry_after=RETRY_SECONDS)
    if _open[_ALL] >= max_in_process:
        detail = f"This server has its limit of {max_in_process} open streams and long-polls."
        raise Refused("unavailable", detail, retry_after=RETRY_SECONDS)
    keys = [_ALL, *(account.id for account in caller.accounts)]
    _open.update(keys)
    try:
        yield
    finally:
        for key in keys:
            _open[key] -= 1
            if not _open[key]:
                del _open[key]
