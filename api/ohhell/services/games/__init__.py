"""One game at one table: creating it, sitting at it, playing it and storing it."""
