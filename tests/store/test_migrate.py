from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

from ohhell.store.migrate import (
    LOCK,
    DatabaseIsNewer,
    MigrationError,
    find_migrations,
    latest_version,
    migrate,
)
from tests.support import wait_until


@pytest.fixture
def url(new_database):
    return new_database(migrated=False)


def rows(url, query):
    with psycopg.connect(url) as connection:
        return connection.execute(query).fetchall()


def versions(url):
    return [version for (version,) in rows(url, "SELECT version FROM schema_migrations ORDER BY 1")]


def test_an_empty_database_gets_every_migration_once(url):
    assert migrate(url) == find_migrations()
    assert migrate(url) == []
    assert versions(url) == list(range(1, latest_version() + 1))


def test_migrations_run_in_the_order_of_their_numbers_and_as_written(url, tmp_path):
    (tmp_path / "1_start.sql").write_text(
        "CREATE TABLE steps (taken text); INSERT INTO steps VALUES ('%s ♠')"
    )
    for number in range(2, 12):
        (tmp_path / f"{number}_step.sql").write_text(f"UPDATE steps SET taken = taken || ' {number}'")
    migrate(url, tmp_path)
    assert rows(url, "SELECT taken FROM steps") == [("%s ♠ 2 3 4 5 6 7 8 9 10 11",)]


def test_two_at_once_apply_each_migration_once(url):
    waiting = "SELECT 1 FROM pg_stat_activity WHERE wait_event = 'advisory' AND datname = current_database()"
    with ThreadPoolExecutor() as pool, psycopg.connect(url) as gate:
        gate.execute("SELECT pg_advisory_xact_lock(%s)", [LOCK])
        racers = [pool.submit(migrate, url) for _ in range(2)]
        wait_until(lambda: len(rows(url, waiting)) == 2, "both to reach the lock")
        gate.commit()
        applied = sorted(migration.version for racer in racers for migration in racer.result())
    assert applied == versions(url) == list(range(1, latest_version() + 1))


def test_a_failed_migration_leaves_nothing_of_itself_and_keeps_those_before(url, tmp_path):
    (tmp_path / "0001_cards.sql").write_text("CREATE TABLE cards ()")
    (tmp_path / "0002_tricks.sql").write_text("CREATE TABLE tricks (); SELECT 1 / 0")
    with pytest.raises(MigrationError, match=r"0002_tricks\.sql failed.*division by zero"):
        migrate(url, tmp_path)
    assert versions(url) == [1]
    assert rows(url, "SELECT to_regclass('cards')::text, to_regclass('tricks')") == [("cards", None)]


def test_a_database_newer_than_the_code_is_told_apart(url, tmp_path):
    (tmp_path / "0001_cards.sql").write_text("CREATE TABLE cards ()")
    (tmp_path / "0002_tricks.sql").write_text("CREATE TABLE tricks ()")
    migrate(url, tmp_path)
    (tmp_path / "0002_tricks.sql").unlink()
    with pytest.raises(DatabaseIsNewer, match=r"version 2.*knows only 1"):
        migrate(url, tmp_path)


@pytest.mark.parametrize(
    ("names", "complaint"),
    [
        ([], "no migrations"),
        (["0001_a.sql", "0003_c.sql"], "Expected migration 2"),
        (["0001_a.sql", "0001_b.sql"], "Expected migration 2"),
        (["0001_a.sql", "cards.sql"], "has no number"),
    ],
)
def test_missing_doubled_or_unnumbered_migrations_are_an_error(tmp_path, names, complaint):
    for name in names:
        (tmp_path / name).touch()
    with pytest.raises(MigrationError, match=complaint):
        find_migrations(tmp_path)
