"""Keeping one caller from slowing the others. `callers` says whom a request counts against.

In a web process, `rates` limits how often things are created, `waiters` how many requests may wait,
`cpu_share` CPU time, and `concurrency` slow jobs. For the workers, `quota` limits the work that a caller may
queue, and `lanes` shares their time.
"""
