"""What a match is wherever it is played. The server and `ohhell.sim` both use this, so their results agree.

An entrant's *place* is its index in the match's list of entrants. Its *seat* changes from game to game.
"""
