"""Matches: many games among the same entrants, built-in bots and outside programs alike.

An arena is stored as a match with no boards, so the turn loop, the job and the exports here serve both.
"""
