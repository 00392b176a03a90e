"""Matches: many games among the same entrants, built-in bots and outside programs alike.

A board is one game's cards. In rotation `r` of a board, the entrant at place `p` sits at seat `p + r`.
"""
