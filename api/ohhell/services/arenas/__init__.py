"""Arenas: standing competitions that seat whoever is present, and keep one ranking.

The turn loop, clocks, exports and the worker's job are those of `services.matches`. Here is what differs:
who may enter, who sits with whom, and the ratings.
"""
