"""What a worker's job costs Postgres when few of an app's clocks are due, and when very many are."""

from ohhell.services.limits.lanes import Lane
from ohhell.services.worker import Worker
from tools.speed.connection import call
from tools.speed.figures import Figure
from tools.speed.stack import ohhell
from tools.speed.tables import FOUR_PLAYERS

JOBS = 200

# Copies of the one game, each queued under another of the app's players.
COPY = """
    INSERT INTO games SELECT (jsonb_populate_record(games, jsonb_build_object(
        'id', left(md5(number::text), 24), 'queued_by', %(app)s || left(md5(number::text), 24),
        'deadline', now() - interval '1 hour', 'due_at', now() - interval '1 hour' + number * interval '1 ms'
    ))).* FROM games, generate_series(1, %(count)s) AS number
"""


def measure(quick):
    few, many = (300, 2000) if quick else (1500, 25_000)
    base, fresh, stale = _cost(few, analyze=True), _cost(many, analyze=True), _cost(many, analyze=False)
    yield Figure(f"A job with {few:,} due: Postgres's CPU", base * 1000, "ms")
    yield Figure(f"With {many:,} due", fresh / base, "times")
    yield Figure(f"With {many:,} due, and statistics from when none was", stale / base, "times")


def _cost(count, analyze):
    with ohhell(["--no-worker"], {"autovacuum": "off"}) as stack, stack.context() as ctx:
        stack.new_app_key()
        call(stack.port, "POST", "/v1/games", {"seats": FOUR_PLAYERS, "turn_seconds": 3600})
        stack.sql("ANALYZE")
        worker = Worker(ctx)
        for _ in range(20):  # an idle worker, which has its plans ready
            worker.step(Lane.QUICK)
        [(app,)] = stack.sql("SELECT 'app:' || id || ':' FROM apps")
        stack.sql(COPY, {"app": app, "count": count})
        if analyze:
            stack.sql("ANALYZE")
        used = stack.postgres_cpu_seconds()
        if not all(worker.step(Lane.QUICK) for _ in range(JOBS)):
            raise RuntimeError("The worker found nothing due.")
        return (stack.postgres_cpu_seconds() - used) / JOBS
