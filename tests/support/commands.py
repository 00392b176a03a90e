"""Running the commands that call a server, in a folder of bot files."""

import logging
import re
import shlex
import signal
import sys
from typing import NamedTuple

import pytest

from ohhell.cli import main
from tests.support.processes import OHHELL, Process

TINY = ("--rules", '{"hand_sizes": [3, 2]}')
FIRST_LEGAL = "def move(game):\n    return (game.you.legal_bids or game.you.legal_cards)[0]\n"
PROGRAM = """import json, sys
for line in sys.stdin:
    you = json.loads(line)["you"]
    move = (you["legal_bids"] or you["legal_cards"])[0]
    print({}, flush=True)
"""  # a template for what it prints
STUCK = "import time\ndef move(game):\n    print('Thinking', flush=True)\n    time.sleep(600)\n"


class Said(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def ohhell(server, tmp_path, monkeypatch, capsys):
    """Runs a command in this process, in `tmp_path`, which has a bot.py. The local server is `server`."""
    (tmp_path / "bot.py").write_text(FIRST_LEGAL)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PORT", str(server.port))
    monkeypatch.delenv("OHHELL_TOKEN", raising=False)
    # What a command changes for the rest of its process.
    monkeypatch.setattr(sys, "path", sys.path.copy())
    # The watchdog needs SIGINT, which is ignored if the tests run as a background job.
    set_handler, before = signal.signal, signal.signal(signal.SIGINT, signal.default_int_handler)
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    monkeypatch.setattr(logging.getLogger("ohhell.client"), "handlers", [])
    monkeypatch.setattr(logging.getLogger("ohhell.client"), "propagate", True)
    yield lambda *arguments: Said(main(arguments), *capsys.readouterr())
    set_handler(signal.SIGINT, before)


class Running(Process):
    """A command in a process of its own, once it has said `ready`."""

    def __init__(self, *arguments, ready):
        super().__init__([*OHHELL, *arguments])
        self.ready = ready


def cmd(*words):
    """A program as an entrant. Its words are quoted, because a path may have a space."""
    return f"cmd:{shlex.join(map(str, words))}"


def match_id(said):
    return re.search(r"Match (\w+)", said)[1]
