"""The results that 0.1.0 wrote are counted again by the upgrade, whichever command does it."""

import psycopg
import pytest

from ohhell.store.migrate import migrate
from tests.support import Server, Worker, run_ohhell, wait_until
from tests.support.revisions import restore

pytestmark = pytest.mark.slow

LEFT = """
    SELECT (SELECT count(*) FROM seatings WHERE won IS NOT NULL AND NOT own_play_only),
           (SELECT count(*) FROM daily_results WHERE bids IS NULL)
"""


def left_to_repair(url):
    with psycopg.connect(url) as db:
        return db.execute(LEFT).fetchone()


@pytest.fixture
def url(new_database):
    return restore("0.1.0", new_database(migrated=False))


@pytest.fixture
def written_meanwhile(url):
    """As if a process of 0.1.0 had written the results after the schema was migrated."""
    migrate(url)
    assert all(left_to_repair(url))
    return url


def test_serve_repairs_them_when_it_migrates(url):
    with Server(url, ["--workers=1", "--no-worker"]):
        assert left_to_repair(url) == (0, 0)


def test_migrate_repairs_them_even_on_a_schema_that_is_up_to_date(written_meanwhile):
    assert run_ohhell("migrate", env={"DATABASE_URL": written_meanwhile}).returncode == 0
    assert left_to_repair(written_meanwhile) == (0, 0)


def test_a_worker_repairs_what_was_written_meanwhile(written_meanwhile):
    with Worker(written_meanwhile):
        wait_until(lambda: left_to_repair(written_meanwhile) == (0, 0), "the repairs")
