"""Room in this process for streams and long-polls."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from ohhell.services.errors import Refused
from ohhell.settings import Settings
from ohhell.web.metrics import WAITERS

MAX_A_CALLER = 200
RETRY_SECONDS = 5


class WaitingRoom:
    def __init__(self) -> None:
        self._by_caller: Counter[str | None] = Counter()
        self._total = 0

    @contextmanager
    def place(self, settings: Settings, caller: str | None) -> Iterator[None]:
        self._check_room(settings.max_waiters, caller)
        self._count(caller, +1)
        try:
            yield
        finally:
            self._count(caller, -1)

    def _check_room(self, room: int, caller: str | None) -> None:
        if caller is not None and self._by_caller[caller] >= MAX_A_CALLER:
            detail = f"The limit is {MAX_A_CALLER} open streams and long-polls from one address."
            raise Refused("rate_limited", detail, retry_after=RETRY_SECONDS)
        if self._total >= room:
            detail = f"This server has its limit of {room} open streams and long-polls."
            raise Refused("unavailable", detail, retry_after=RETRY_SECONDS)

    def _count(self, caller: str | None, change: int) -> None:
        self._total += change
        self._by_caller[caller] += change
        if not self._by_caller[caller]:
            del self._by_caller[caller]
        WAITERS.inc(change)


waiting_room = WaitingRoom()
