class CommandError(Exception):
    """A failure that the user can fix. It is shown as its message alone, with no traceback."""
