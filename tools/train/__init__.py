"""Train the network by self-play: `python -m tools.train`."""
