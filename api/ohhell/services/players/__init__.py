"""Players and apps: their tokens and keys, their games and their feeds of notices."""
