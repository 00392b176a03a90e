"""The bare stack, in app.py: on gunicorn's gevent worker and psycopg's pool, as the server is."""

import sys
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from ohhell.services.identity import hash_token, new_id
from tests.support import Process
from tools.speed.connection import send_all
from tools.speed.stack import running
from tools.speed.workloads import MOVES_PER_ROUND, TABLES


class BareServer(Process):
    ready = r"Listening at: http://127.0.0.1:(\d+)"

    def __init__(self, database_url):
        flags = ["--bind=127.0.0.1:0", "--workers=2", "--worker-class=gevent", "--no-control-socket"]
        command = [sys.executable, "-m", "gunicorn", *flags, f"--chdir={Path(__file__).parent}", "app:app"]
        super().__init__(command, {"DATABASE_URL": database_url})

    def start(self):
        self.port = int(super().start()[1])


@contextmanager
def bare_stack():
    """A workload, which is sent requests like a move's, as many and as many at once."""
    with running(BareServer) as stack:
        stack.sql("CREATE TABLE games (id text PRIMARY KEY, token_hash bytea, version integer)")
        batches = []
        for _ in range(TABLES):
            game_id, token = new_id(), new_id()
            stack.sql("INSERT INTO games VALUES (%s, %s, 1)", (game_id, hash_token(token)))
            request = "POST", f"/v1/games/{game_id}/moves", {"card": "QS", "version": 1}, token
            batches.append([request] * MOVES_PER_ROUND)
        work = partial(send_all, stack.port, batches)
        work()  # to warm it up
        yield stack, work
