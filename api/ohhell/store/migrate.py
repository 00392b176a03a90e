"""Brings a database's schema up to date from numbered SQL files. Forward only."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import psycopg

from ohhell.store.database import Sql

_HERE = Path(__file__).resolve().parent
_IN_WHEEL = _HERE / "migrations"
_IN_CHECKOUT = _HERE.parent.parent.parent / "db" / "migrations"
FOLDER = _IN_WHEEL if _IN_WHEEL.is_dir() else _IN_CHECKOUT

LOCK = int.from_bytes(b"ohhell")

_CREATE_LEDGER = """
    CREATE TABLE IF NOT EXISTS schema_migrations (
        version    integer PRIMARY KEY,
        name       text NOT NULL,
        applied_at timestamptz NOT NULL DEFAULT now()
    )
"""


class MigrationError(Exception):
    """The schema could not be brought up to date."""


class DatabaseIsNewer(MigrationError):
    """A later release has migrated this database."""


@dataclass(frozen=True)
class Migration:
    version: int
    path: Path


def find_migrations(folder: Path = FOLDER) -> list[Migration]:
    found = []
    for path in folder.glob("[!.]*.sql"):
        if not (number := re.match(r"[0-9]+", path.name)):
            raise MigrationError(f"{path} has no number. Name it like 0002_what_it_does.sql.")
        found.append(Migration(int(number[0]), path))
    if not found:
        raise MigrationError(f"There are no migrations in {folder}. This installation is incomplete.")
    found.sort(key=lambda migration: migration.version)
    for expected, migration in enumerate(found, start=1):
        if migration.version != expected:
            raise MigrationError(f"Expected migration {expected} in {folder}, found {migration.path.name}.")
    return found


@cache
def latest_version() -> int:
    return find_migrations()[-1].version


def database_state(sql: Sql) -> tuple[int, bool]:
    """The version of its schema, and whether it is read-only."""
    statement = """
        SELECT coalesce(max(version), 0), current_setting('transaction_read_only')::bool
        FROM schema_migrations
    """
    try:
        [(version, is_read_only)] = sql.run(statement)
    except psycopg.errors.UndefinedTable:
        return 0, False
    return version, is_read_only


def migrate(url: str, folder: Path = FOLDER) -> list[Migration]:
    """Applies what is missing, each file whole or not at all, and returns what this call applied."""
    migrations = find_migrations(folder)
    applied = []
    with psycopg.connect(url, autocommit=True, prepare_threshold=None, connect_timeout=10) as connection:
        # Whoever waited for the lock must see what its holder committed.
        connection.isolation_level = psycopg.IsolationLevel.READ_COMMITTED
        while migration := _apply_next(connection, migrations):
            applied.append(migration)
    return applied


def _apply_next(connection: psycopg.Connection, migrations: list[Migration]) -> Migration | None:
    with connection.transaction():
        connection.execute("SET LOCAL statement_timeout = 0")  # a limit meant for requests may be in force
        # The transaction's lock, not the session's, so that it holds through PgBouncer too.
        connection.execute("SELECT pg_advisory_xact_lock(%s)", [LOCK])
        connection.execute(_CREATE_LEDGER)
        [(version,)] = connection.execute("SELECT coalesce(max(version), 0) FROM schema_migrations")
        if version > len(migrations):
            raise DatabaseIsNewer(
                f"The database's schema is at version {version}, and this release of ohhell knows only"
                f" {len(migrations)}. Upgrade ohhell, or restore a backup from before the upgrade."
            )
        if version == len(migrations):
            return None
        migration: Migration = migrations[version]
        try:
            connection.execute(migration.path.read_bytes())
        except psycopg.Error as error:
            raise MigrationError(f"{migration.path.name} failed and was rolled back: {error}") from error
        connection.execute(
            "INSERT INTO schema_migrations (version, name) VALUES (%s, %s)",
            [migration.version, migration.path.name],
        )
        return migration
