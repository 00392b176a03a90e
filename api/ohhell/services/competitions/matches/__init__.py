"""Matches: a fixed number of boards among the same entrants, built-in bots and outside programs alike."""
