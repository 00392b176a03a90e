"""Whether this process can serve."""

from psycopg.errors import UndefinedTable

from ohhell.services.context import AppContext
from ohhell.services.errors import Refused
from ohhell.store.migrate import latest_version


def check_ready(ctx: AppContext) -> None:
    """A schema newer than the code is ready: during an upgrade, old processes run on it for a while."""
    try:
        version = ctx.db.run("SELECT coalesce(max(version), 0) FROM schema_migrations")[0][0]
    except UndefinedTable:
        version = 0
    if version < latest_version():
        raise Refused("unavailable", "The database is behind this release. Run `ohhell migrate`.")
    if ctx.wakeups.closed:
        raise Refused("unavailable", "This server is stopping.")
