"""The network behind `hard`, `expert` and advice, and the array form of a hand that it reads.

Serving, search and training all use this one form: `HandBatch` holds many hands at once, `features` says what
the seat on turn sees at each, and `model` turns that into a judgement of every move.
"""
