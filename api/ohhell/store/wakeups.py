"""Waking whoever waits on a game, a feed, a match or the queue, on any machine, by LISTEN and NOTIFY.

A notification only makes a waiter prompt. It can be lost, and the listening connection may be unavailable, so
the versions of games and feeds are also polled through the pool. Waiters on other keys poll for themselves.
"""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import psycopg

from ohhell.store.connection import CONNECTION_OPTIONS, is_read_only
from ohhell.store.database import TRANSIENT_ERRORS, Sql

CHANNEL = "ohhell"
POLL_SECONDS = 2.0
POLL_SECONDS_WITHOUT_LISTENER = 0.5
RECONNECT_SECONDS = 1.0
KEYS_PER_NOTIFY = 200  # a payload holds 8,000 bytes

# The keys are one string because psycopg adapts a long list slowly, and every other request would wait.
# A key is the id of a game, or of a player or an app, whose feed's version is its last notice.
_VERSIONS = """
    SELECT key, coalesce(
        (SELECT version FROM games WHERE id = key),
        (SELECT max(id) FROM notices WHERE player_id = key),
        (SELECT max(id) FROM notices WHERE app_id = key),
        0
    ) FROM unnest(string_to_array(%s, ' ')) AS key
"""

log = logging.getLogger(__name__)


def notify(sql: Sql, keys: list[str]) -> None:
    """Call it after the commit: inside the transaction, NOTIFY would serialise all commits."""
    try:
        for start in range(0, len(keys), KEYS_PER_NOTIFY):
            sql.run("SELECT pg_notify(%s, %s)", (CHANNEL, " ".join(keys[start : start + KEYS_PER_NOTIFY])))
    except TRANSIENT_ERRORS as error:  # the change itself is safe, and polling will find it
        log.warning("A notification was lost: %s", error)


class Subscription(threading.Event):
    """Set by a notification, or when the game or feed is found to have passed the version `seen`."""

    def __init__(self, seen: int | None) -> None:
        super().__init__()
        self.seen = seen


class Wakeups:
    """One listener and one poller a process, started when something first waits."""

    def __init__(self, listen_url: str, db: Sql) -> None:
        self._listen_url, self._db = listen_url, db
        self._waiters: dict[str, set[Subscription]] = {}
        self._lock = threading.Lock()
        self._closed = threading.Event()
        self._started = self._is_listening = False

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
            elif not self._started:
                self._started = True
                threading.Thread(target=self._keep_listening, name="wakeups-listener", daemon=True).start()
                threading.Thread(target=self._keep_polling, name="wakeups-poller", daemon=True).start()
        try:
            yield subscription
        finally:
            with self._lock:
                self._waiters[key].remove(subscription)
                if not self._waiters[key]:
                    del self._waiters[key]

    def close(self) -> None:
        """Wakes everyone, now and from now on."""
        self._closed.set()
        for key in list(self._waiters):
            self._wake(key)

    def _wake(self, key: str, version: int | None = None) -> None:
        for subscription in list(self._waiters.get(key, ())):
            if version is None or (subscription.seen is not None and version > subscription.seen):
                subscription.set()

    def _keep_listening(self) -> None:
        has_warned = False
        while not self.closed:
            try:
                self._listen()
            except psycopg.Error as error:
                if self._is_listening or not has_warned:  # once an outage
                    log.warning("Not listening for notifications, so waiters rely on polling: %s", error)
                has_warned = True
            self._is_listening = False
            self._closed.wait(RECONNECT_SECONDS)

    def _listen(self) -> None:
        """Returns if the node becomes read-only, since notifications then go to the new primary."""
        options = {**CONNECTION_OPTIONS, "application_name": "ohhell wakeups"}
        with psycopg.connect(self._listen_url, **options) as connection:
            connection.execute(f"LISTEN {CHANNEL}")
            self._poll()  # for what happened before
            self._is_listening = True
            while not self.closed and not is_read_only(connection):
                for notification in connection.notifies(timeout=POLL_SECONDS):
                    for key in notification.payload.split():
                        self._wake(key)

    def _keep_polling(self) -> None:
        while not self._closed.wait(POLL_SECONDS if self._is_listening else POLL_SECONDS_WITHOUT_LISTENER):
            self._poll()

    def _poll(self) -> None:
        """One query for all waiters, where one each would be thousands."""
        with self._lock:
            keys = [key for key, group in self._waiters.items() if any(s.seen is not None for s in group)]
        if keys:
            with suppress(psycopg.Error):  # requests report an outage, and the next poll tries again
                for key, version in self._db.run(_VERSIONS, (" ".join(keys),)):
                    self._wake(key, version)
