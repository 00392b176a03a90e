"""Each module here is a part of the benchmark, with a `measure(quick)` that yields its figures."""
