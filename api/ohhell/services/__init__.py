"""What can be done, by part of the product. Transactions begin here.

A `player` is whoever a token names. A `caller` is whoever limits count against.
"""
