"""The commands for bot authors and other callers of the API, and what they share."""
