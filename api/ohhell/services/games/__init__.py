"""One game at one table: creating it, sitting at it, playing it and storing it.

Nothing here knows of any one kind of game. Where kinds differ, this code asks the table's `GameKind`.
"""
