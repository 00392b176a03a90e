"""Make the moves that are the server's to make: slow bots, matches and clocks."""

import logging
import threading
from argparse import ArgumentParser, Namespace

from ohhell.cli.options import add_no_embedded, read_settings
from ohhell.cli.signals import interrupt, on_stop_signal, stop_with_parent
from ohhell.logs import configure_logging

log = logging.getLogger(__name__)


def add_arguments(parser: ArgumentParser) -> None:
    add_no_embedded(parser)


def run(arguments: Namespace) -> None:
    on_stop_signal(interrupt)
    stop_with_parent()
    from ohhell.cli.database import open_database
    from ohhell.services.worker import run_worker

    settings = read_settings(arguments)
    configure_logging(settings.log_level)
    with open_database(settings) as settings:
        stop = threading.Event()
        # From another thread, since the signal may arrive while this one holds the event's lock.
        on_stop_signal(lambda: threading.Thread(target=stop.set).start())
        log.info("Worker started")
        run_worker(settings, stop)
        log.info("Worker stopped")
