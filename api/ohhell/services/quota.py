"""How much work one caller may leave for the workers."""

from ohhell.services.errors import Refused
from ohhell.services.house import House
from ohhell.store import queue

MAX_QUEUED = 10


def check_room_in_queue(house: House, caller: str | None) -> None:
    """`caller` is None for one that no limit applies to."""
    if caller is not None and queue.count_queued(house.db, caller) >= MAX_QUEUED:
        raise Refused(
            "rate_limited",
            f"The limit is {MAX_QUEUED} unfinished matches and games of bots alone from one address. "
            "Wait for one to end, or stop a match.",
            retry_after=30,
        )
