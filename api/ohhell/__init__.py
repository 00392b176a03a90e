"""A REST API for the card game Oh Hell."""
