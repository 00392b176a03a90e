"""Run the API, with a worker and, if DATABASE_URL is not set, a private Postgres."""

import logging
import os
import socket
import threading
import time
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from contextlib import suppress

from ohhell.cli.children import Child, stop_all
from ohhell.cli.errors import CommandError
from ohhell.cli.listening import listen, local_url, wait_for_answer
from ohhell.cli.options import add_no_embedded, like_setting, read_settings
from ohhell.cli.signals import interrupt, on_stop_signal
from ohhell.logs import configure_logging

log = logging.getLogger(__name__)

BANNER = """
Oh Hell is serving at {url}
Docs: {url}/docs
Data: {data}
Start a game:

    curl -X POST {url}/v1/games
"""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--host", default="127.0.0.1", help="the address to listen on (default: 127.0.0.1)")
    parser.add_argument(
        "--port", type=like_setting("port"), help="default: PORT, or 8000; 0 picks a free one"
    )
    parser.add_argument(
        "--workers", type=like_setting("web_workers"), help="web processes (default: WEB_CONCURRENCY, or 2)"
    )
    parser.add_argument("--no-worker", action="store_true", help="start no `ohhell worker`; you run your own")
    add_no_embedded(parser)


def run(arguments: Namespace) -> None:
    on_stop_signal(interrupt)
    with suppress(KeyboardInterrupt):
        _serve(arguments)


def _serve(arguments: Namespace) -> None:
    from ohhell.cli.database import open_database

    settings = read_settings(arguments)
    configure_logging(settings.log_level)
    port = settings.port if arguments.port is None else arguments.port
    data = "the database at DATABASE_URL" if settings.database_url else str(settings.data_dir)
    with listen(arguments.host, port) as listener, open_database(settings) as settings:
        environment = os.environ | {
            "DATABASE_URL": str(settings.database_url),
            "WEB_CONCURRENCY": str(arguments.workers or settings.web_workers),
        }
        children = [_start_gunicorn(listener, environment)]
        try:
            if not arguments.no_worker:
                children.append(Child("The worker", ["ohhell", "worker"], environment))
            url = local_url(listener)
            _wait_until_up(children[0], url)
            print(BANNER.format(url=url, data=data), flush=True)
            _keep_running(children)
        finally:
            listener.close()  # so that new callers are refused at once, and not left in its queue
            stop_all(children)


def _start_gunicorn(listener: socket.socket, environment: dict[str, str]) -> Child:
    # A fresh interpreter: this one has imported psycopg, which must not happen before gevent's patching.
    command = ["gunicorn", "--config=python:ohhell.cli.gunicorn_config", f"--bind=fd://{listener.fileno()}"]
    return Child("gunicorn", command, environment, inherit=[listener.fileno()])


def _wait_until_up(gunicorn: Child, url: str) -> None:
    answered = threading.Event()

    def ask() -> None:
        while not wait_for_answer(url):
            time.sleep(0.1)
        answered.set()

    threading.Thread(target=ask, daemon=True).start()
    while not answered.wait(0.1):
        if gunicorn.has_died:
            raise CommandError("The web server could not start. The log above says why.")


def _keep_running(children: Sequence[Child]) -> None:
    while True:
        time.sleep(0.25)
        for child in children:
            if child.has_died and child.may_restart:
                log.warning(
                    "%s exited with status %s; starting it again", child.name, child.process.returncode
                )
                child.restart()
