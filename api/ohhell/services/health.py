"""Whether this process can serve."""

from ohhell.services.context import AppContext
from ohhell.services.errors import Refused
from ohhell.store.migrate import database_state, latest_version


def check_ready(ctx: AppContext) -> None:
    """A schema newer than the code is accepted, since old processes go on running during an upgrade."""
    version, is_read_only = database_state(ctx.db)
    if is_read_only:
        raise Refused("unavailable", "The database is read-only, as during a failover.")
    if version < latest_version():
        raise Refused("unavailable", "The database is behind this release. Run `ohhell migrate`.")
    if ctx.wakeups.closed:
        raise Refused("unavailable", "This server is stopping.")
