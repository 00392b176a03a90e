"""Arenas: standing competitions that seat whoever is present, and keep one ranking."""
