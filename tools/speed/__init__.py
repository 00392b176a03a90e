"""The speed benchmark: `python -m tools.speed --help`. Its method is in docs/performance.md."""
