"""The house runs the tables: it is what every service needs, one a process."""

from collections.abc import Callable
from datetime import UTC, datetime

from ohhell.settings import Settings
from ohhell.store.database import Database
from ohhell.store.wakeups import Wakeups


class House:
    def __init__(self, settings: Settings) -> None:
        url = settings.database_url or ""
        self.settings = settings
        self.db = Database(
            url, size=settings.pool_size, timeout=settings.pool_timeout, prepare=settings.prepare_statements
        )
        self.wakeups = Wakeups(settings.listen_url or url)
        self.now: Callable[[], datetime] = lambda: datetime.now(UTC)

    def close(self) -> None:
        self.wakeups.close()
        self.db.close()
