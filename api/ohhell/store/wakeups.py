"""Waking whoever waits on a game, a match or the queue, on any machine, through LISTEN and NOTIFY."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager

import psycopg

from ohhell.store.connection import CONNECTION_OPTIONS
from ohhell.store.database import TRANSIENT_ERRORS, Sql

CHANNEL = "ohhell"
RECHECK_SECONDS = 2.0
RECONNECT_SECONDS = 0.5
KEYS_PER_NOTIFY = 200  # a payload holds 8,000 bytes

log = logging.getLogger(__name__)


def notify(sql: Sql, keys: list[str]) -> None:
    """Call it after the commit: inside the transaction, NOTIFY would make all commits take turns."""
    try:
        for start in range(0, len(keys), KEYS_PER_NOTIFY):
            sql.run("SELECT pg_notify(%s, %s)", (CHANNEL, " ".join(keys[start : start + KEYS_PER_NOTIFY])))
    except TRANSIENT_ERRORS as fault:  # the change itself is safe, and waiters recheck
        log.warning("a notification was lost: %s", fault)


class Subscription(threading.Event):
    """Set by a notification, or when the game is found to have passed the version `seen`."""

    def __init__(self, seen: int | None) -> None:
        super().__init__()
        self.seen = seen


class Wakeups:
    """One listening connection a process, opened when something first waits."""

    def __init__(self, url: str) -> None:
        self._url = url
        self._waiters: dict[str, set[Subscription]] = {}
        self._lock = threading.Lock()
        self._closed = threading.Event()
        self._listener: threading.Thread | None = None

    @property
    def closed(self) -> bool:
        return self._closed.is_set()

    @contextmanager
    def watch(self, key: str, seen: int | None = None) -> Iterator[Subscription]:
        subscription = Subscription(seen)
        with self._lock:
            self._waiters.setdefault(key, set()).add(subscription)
            if self.closed:
                subscription.set()
            elif self._listener is None:
                self._listener = threading.Thread(target=self._keep_listening, name="wakeups", daemon=True)
                self._listener.start()
        try:
            yield subscription
        finally:
            with self._lock:
                self._waiters[key].remove(subscription)
                if not self._waiters[key]:
                    del self._waiters[key]

    def close(self) -> None:
        """Wake everyone, now and from now on."""
        self._closed.set()
        for key in list(self._waiters):
            self._wake(key)

    def _wake(self, key: str, version: int | None = None) -> None:
        for subscription in list(self._waiters.get(key, ())):
            if version is None or (subscription.seen is not None and version > subscription.seen):
                subscription.set()

    def _keep_listening(self) -> None:
        while not self.closed:
            try:
                with psycopg.connect(
                    self._url, **CONNECTION_OPTIONS, application_name="ohhell wakeups"
                ) as db:
                    self._listen(db)
            except psycopg.Error as fault:
                log.warning("not listening for notifications: %s", fault)
                self._closed.wait(RECONNECT_SECONDS)

    def _listen(self, db: psycopg.Connection) -> None:
        db.execute(f"LISTEN {CHANNEL}")
        while not self.closed:
            self._recheck(db)
            for notification in db.notifies(timeout=RECHECK_SECONDS):
                for key in notification.payload.split():
                    self._wake(key)

    def _recheck(self, db: psycopg.Connection) -> None:
        """One query for all waiters, where one each would be thousands."""
        # Keys are joined here because psycopg adapts a long list slowly, and everything else would wait.
        query = "SELECT id, version FROM games WHERE id = ANY(string_to_array(%s, ' '))"
        for key, version in db.execute(query, (" ".join(list(self._waiters)),)).fetchall():
            self._wake(key, version)
