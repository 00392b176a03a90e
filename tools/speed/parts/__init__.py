"""A module a part, each with `measure(quick)`, which yields its figures."""
