"""What every service needs: the settings, the database, the wake-ups and the time. One a process."""

from collections.abc import Callable
from datetime import UTC, datetime

from ohhell.settings import Settings
from ohhell.store.database import Database
from ohhell.store.wakeups import Wakeups


class AppContext:
    def __init__(self, settings: Settings) -> None:
        url = settings.database_url or ""
        self.settings = settings
        self.db = Database(
            url, size=settings.pool_size, timeout=settings.pool_timeout, prepare=settings.prepare_statements
        )
        self.wakeups = Wakeups(settings.listen_url or url, self.db)
        self.now: Callable[[], datetime] = lambda: datetime.now(UTC)

    def close(self) -> None:
        self.wakeups.close()
        self.db.close()
