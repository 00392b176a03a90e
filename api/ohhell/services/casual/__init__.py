"""Games among friends and bots: creating one, its notices, its statistics and its rematch."""
