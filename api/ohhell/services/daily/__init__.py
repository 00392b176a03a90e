"""The Daily: the same cards and the same opponents for everyone, one game a player a day."""
