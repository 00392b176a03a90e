"""The database that a command works on: DATABASE_URL's, or else the embedded one."""

import logging
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path

import psycopg
from psycopg.conninfo import conninfo_to_dict

from ohhell.cli.errors import CommandError
from ohhell.services.house import House
from ohhell.settings import Settings
from ohhell.store.embedded import Cluster, ClusterError
from ohhell.store.migrate import MigrationError, migrate

log = logging.getLogger(__name__)


@contextmanager
def open_house(settings: Settings) -> Iterator[House]:
    """For a command that does one job and exits."""
    with open_database(settings) as ready, closing(House(ready)) as house:
        try:
            yield house
        except psycopg.Error as error:
            raise CommandError(f"Cannot use the database: {error}") from error


@contextmanager
def open_database(settings: Settings) -> Iterator[Settings]:
    """Gives settings whose `database_url` is running and migrated."""
    with database_url(settings) as url:
        _migrate(url)
        yield replace(settings, database_url=url)


@contextmanager
def database_url(settings: Settings) -> Iterator[str]:
    """Gives the URL of the database as it is, starting the embedded one if need be."""
    _check_url("DATABASE_URL", settings.database_url)
    _check_url("OHHELL_LISTEN_URL", settings.listen_url)
    if settings.database_url:
        yield settings.database_url
        return
    try:
        with _embedded(settings.data_dir) as url:
            yield url
    except ClusterError as error:
        raise CommandError(str(error)) from error


def _check_url(variable: str, url: str | None) -> None:
    try:
        conninfo_to_dict(url or "")
    except psycopg.ProgrammingError:
        # libpq's own message quotes the URL, password and all.
        raise CommandError(
            f"{variable} is not a URL that Postgres can read. Check the names after its ?, and"
            " percent-encode any space, %, @ or / in its password."
        ) from None


def _migrate(url: str) -> None:
    try:
        for migration in migrate(url):
            log.info("Applied %s", migration.path.name)
    except MigrationError as error:
        raise CommandError(str(error)) from error
    except psycopg.Error as error:
        raise CommandError(f"Cannot use the database: {error}") from error


@contextmanager
def _embedded(folder: Path) -> Iterator[str]:
    cluster, done = Cluster(folder), threading.Event()
    with cluster.in_use():
        supervisor = threading.Thread(target=_supervise, args=(cluster, done), daemon=True)
        supervisor.start()
        try:
            yield cluster.url()
        finally:
            done.set()
            supervisor.join()


def _supervise(cluster: Cluster, done: threading.Event) -> None:
    while not done.wait(0.5):
        try:
            if not cluster.is_running:
                log.warning("The embedded Postgres has stopped; starting it again")
                cluster.start()
        except (ClusterError, OSError) as error:
            log.error("%s", error)
            done.wait(5)
