"""The network behind `hard`, `expert` and advice.

Serving, search and training share it: `features` says what the seat on turn sees in each hand of a
`HandBatch`, and `model` turns that into a policy, values and a forecast of tricks.
"""
