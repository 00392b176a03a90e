"""A real Chromium, and visitors who each have a browser profile of their own."""

import os
import shutil
import threading
from datetime import UTC, datetime
from email.utils import format_datetime
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright
from werkzeug.serving import WSGIRequestHandler, make_server

from tests.browser.visitor import TIMEOUT_MS, Visitor

# The headless shell first: it opens a page in half the time.
SYSTEM_BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")


# Not for the session: Playwright keeps an event loop running, which later tests would trip over.
@pytest.fixture(scope="package")
def browser():
    expect.set_options(timeout=TIMEOUT_MS)
    with sync_playwright() as playwright:
        installed = filter(None, map(shutil.which, SYSTEM_BROWSERS))
        program = next(installed, playwright.chromium.executable_path)
        if not Path(program).exists():
            give_up = pytest.fail if os.environ.get("CI") else pytest.skip
            give_up("The browser tests need Chromium: install it, or run `playwright install chromium`.")
        browser = playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])
        yield browser
        browser.close()


@pytest.fixture
def new_visitor(browser, server):
    """The test fails if any visitor's page throws, breaks its policy, or calls another host."""
    visitors = []

    def new_visitor(token=None, *, url=server.url, **options):
        visitors.append(Visitor(browser, url, token, **options))
        return visitors[-1]

    yield new_visitor
    for visitor in visitors:
        visitor.context.close()
    assert [fault for visitor in visitors for fault in visitor.faults] == []


class ServerWithClock:
    """The in-process app on a port. A test sets its time, which the browser learns from the Date header."""

    def __init__(self, api):
        self.api, self.time = api, datetime.now(UTC)

        class Handler(WSGIRequestHandler):
            def date_time_string(_handler, timestamp=None):
                return format_datetime(self.time, usegmt=True)

        self.http = make_server("127.0.0.1", 0, api.app, threaded=True, request_handler=Handler)
        self.url = f"http://127.0.0.1:{self.http.port}"

    def set_time(self, text):
        self.time = datetime.fromisoformat(text).replace(tzinfo=UTC)
        self.api.set_time(self.time)


@pytest.fixture
def server_with_clock(api):
    server = ServerWithClock(api)
    threading.Thread(target=server.http.serve_forever, args=[0.05]).start()
    yield server
    server.http.shutdown()


@pytest.fixture
def sit_down(new_visitor, live):
    """Creates a game, by default with seat 0 dealing, and opens it as that seat. Gives the visitor and it."""

    def sit_down(visiting=None, **body):
        game = live.new_game(**{"seed": "river", "first_dealer": 0} | body)
        visitor = new_visitor(game.tokens[0], **(visiting or {}))
        visitor.open_game(game)
        return visitor, game

    return sit_down
