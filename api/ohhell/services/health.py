"""Whether this process can serve."""

from psycopg.errors import UndefinedTable

from ohhell.services.context import AppContext
from ohhell.services.errors import Refused
from ohhell.store.migrate import latest_version

_STATE = (
    "SELECT coalesce(max(version), 0), current_setting('transaction_read_only')::bool FROM schema_migrations"
)


def check_ready(ctx: AppContext) -> None:
    """A schema newer than the code is ready: during an upgrade, old processes run on it for a while."""
    try:
        [(version, is_read_only)] = ctx.db.run(_STATE)
    except UndefinedTable:
        version, is_read_only = 0, False
    if is_read_only:
        raise Refused("unavailable", "The database is read-only, as during a failover.")
    if version < latest_version():
        raise Refused("unavailable", "The database is behind this release. Run `ohhell migrate`.")
    if ctx.wakeups.closed:
        raise Refused("unavailable", "This server is stopping.")
