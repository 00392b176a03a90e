"""A released migration may be reworked, but what it does to a database never changes."""

import shutil

import psycopg
import pytest

from ohhell.store.migrate import migrate
from ohhell.store.migration_files import find_migrations
from tests.support import run_ohhell
from tests.support.revisions import LAST_RELEASE, RELEASES, code_at, has_revision, restore

pytestmark = pytest.mark.skipif(not has_revision(RELEASES["0.1.0"]), reason="needs the git history")


def contents(url):
    """The lines of its dump, in any order of rows. The migrator's own tables are left out."""
    dump = run_ohhell("db", "pg_dump", "--inserts", "--exclude-table=schema_*", env={"DATABASE_URL": url})
    assert dump.returncode == 0, dump.stderr
    lines = [line for line in dump.stdout.splitlines() if not line.startswith("\\")]
    rows = sorted(line for line in lines if line.startswith("INSERT"))
    return [line for line in lines if not line.startswith("INSERT")] + rows


def apply_as_released(url, paths):
    with psycopg.connect(url) as db:
        for path in paths:
            db.execute(path.read_bytes())
            db.execute("INSERT INTO schema_migrations VALUES (%s, %s)", [int(path.name[:4]), path.name])


@pytest.mark.slow
@pytest.mark.parametrize("applied", [3, 5], ids=["from 0.1.0", "from where 0.2.0's upgrade could deadlock"])
def test_the_released_migrations_give_the_same_schema_and_data(new_database, tmp_path, applied):
    then, now = (restore("0.1.0", new_database(migrated=False)) for _ in range(2))
    with code_at(RELEASES[LAST_RELEASE]) as env:
        released = sorted((env["PYTHONPATH"].parent / "db/migrations").iterdir())
        apply_as_released(then, released[3:])
        apply_as_released(now, released[3:applied])
    for migration in find_migrations()[: len(released)]:
        shutil.copy(migration.path, tmp_path)
    migrate(now, tmp_path)
    assert contents(now) == contents(then)
