class CommandError(Exception):
    """A failure that the person can mend. It is shown as its message alone, with no traceback."""
