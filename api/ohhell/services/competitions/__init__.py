"""What matches and arenas share: entrants, the turn loop, the worker's job, exports and stopping.

Each is a format of `Competition`, which says how its games are opened, recorded and closed.
"""
