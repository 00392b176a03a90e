"""gunicorn's settings and hooks.

The master imports this before gevent has patched anything, so it must not import psycopg or ohhell.web:
psycopg would choose a wait function that blocks the whole worker on every query.
"""

import logging
import os
import resource
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any

from gunicorn.glogging import Logger

from ohhell.cli.signals import stop_with_parent
from ohhell.logs import configure_logging
from ohhell.settings import Settings
from ohhell.threads import use_one_blas_thread

_METRICS = "PROMETHEUS_MULTIPROC_DIR"
_settings = Settings.from_env()


class _JsonLogger(Logger):  # type: ignore[misc]
    def setup(self, cfg: Any) -> None:
        super().setup(cfg)
        configure_logging(_settings.log_level)
        self.error_log.handlers.clear()
        self.error_log.setLevel(logging.NOTSET)
        self.error_log.propagate = True
        self.error_log.addFilter(_without_caller)

    def access(self, *request: Any) -> None:
        """Never logs, even if a host sets --access-logfile: gunicorn's lines hold addresses and queries."""


def _without_caller(record: logging.LogRecord) -> bool:
    """Cuts the address, the path and the query out of gunicorn's messages about a failed request."""
    for start in ("Invalid request", "Error handling request"):
        if str(record.msg).startswith(start):
            record.msg, record.args = start, ()
    return True


wsgi_app = "ohhell.web:create_app()"
workers = _settings.web_workers
worker_class = "ohhell.cli.server.gunicorn_worker.WebWorker"
# Room beside the waiters, so that moves still get in, and a waiter too many is told so.
worker_connections = _settings.max_waiters + 5000
# Longer than proxies keep an idle connection (nginx 60 s, Heroku 90 s), so none is closed as it is reused.
keepalive = 95
# Heroku sets FORWARDED_ALLOW_IPS=*, which would let any caller set SCRIPT_NAME and PATH_INFO by header.
forwarder_headers = ""
graceful_timeout = 3
logger_class = _JsonLogger
control_socket_disable = True


def on_starting(arbiter: Any) -> None:
    use_one_blas_thread()
    _allow_open_files(worker_connections + _settings.pool_size + 100)
    os.environ[_METRICS] = tempfile.mkdtemp(prefix="ohhell-metrics-")


def when_ready(arbiter: Any) -> None:
    stop_with_parent()


def child_exit(arbiter: Any, worker: Any) -> None:
    # What prometheus_client's mark_process_dead does, without importing it ahead of gevent.
    for gauges in Path(os.environ[_METRICS]).glob(f"gauge_live*_{worker.pid}.db"):
        gauges.unlink(missing_ok=True)


def on_exit(arbiter: Any) -> None:
    shutil.rmtree(os.environ[_METRICS], ignore_errors=True)


def _allow_open_files(wanted: int) -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    if 0 <= soft < allowed:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
    if 0 <= (soft := resource.getrlimit(resource.RLIMIT_NOFILE)[0]) < _settings.max_waiters:
        logging.getLogger(__name__).warning(
            "A process may open only %s files, fewer than OHHELL_MAX_WAITERS. Raise `ulimit -n`.", soft
        )
