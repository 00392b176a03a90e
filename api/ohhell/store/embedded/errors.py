class ClusterError(Exception):
    """The embedded Postgres cannot run. The message says what to do about it."""
