"""What routes read: bodies and queries, taken as people type them and refused by name."""
