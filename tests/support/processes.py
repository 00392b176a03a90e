import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import psutil

from ohhell.settings import Settings
from ohhell.store.embedded import Cluster
from tests.support.waiting import is_alive, wait_until

OHHELL = (sys.executable, "-m", "ohhell")


def clean_environment(extra=None):
    """This process's environment without the developer's own settings, DATABASE_URL above all."""
    ours = {variable.name for variable in Settings.variables().values()} | {"PROMETHEUS_MULTIPROC_DIR"}
    ours.add("PYTHONDONTWRITEBYTECODE")  # else each of the many processes compiles its libraries again
    inherited = {name: value for name, value in os.environ.items() if name not in ours}
    return inherited | {name: str(value) for name, value in (extra or {}).items() if value is not None}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def run_ohhell(*arguments, env=None):
    """Runs a command to its end, with a throwaway data folder unless `env` names one."""
    with tempfile.TemporaryDirectory(prefix="ohhell-test-") as folder:
        environment = clean_environment({"OHHELL_DATA_DIR": folder} | (env or {}))
        return subprocess.run(
            [*OHHELL, *arguments], env=environment, capture_output=True, text=True, timeout=120
        )


class Process:
    """A command that runs until it is stopped. As a context manager it starts, and leaves nothing behind."""

    ready = ""  # a pattern that it prints once it is up

    def __init__(self, command, env=None):
        self.command = [str(word) for word in command]
        self.folder = Path(tempfile.mkdtemp(prefix="ohhell-test-"))
        self.env = clean_environment(
            {"OHHELL_DATA_DIR": self.folder / "data", "TMPDIR": self.folder} | (env or {})
        )
        self.log_path = self.folder / "log"
        self.log_path.touch()
        self.popen = None

    def __enter__(self):
        try:
            self.start()
        except BaseException:
            self.close()
            raise
        return self

    def __exit__(self, *_):
        self.close()

    @property
    def pid(self):
        return self.popen.pid

    @property
    def pids(self):
        """It and all its descendants."""
        return [self.pid, *(child.pid for child in psutil.Process(self.pid).children(recursive=True))]

    @property
    def is_running(self):
        return self.popen is not None and self.popen.poll() is None

    @property
    def log(self):
        """All that it has written to stdout and stderr, over every start."""
        return self.log_path.read_text(errors="replace")

    def start(self):
        """Returns the match of `ready`, once it is up."""
        earlier = len(self.log)
        with self.log_path.open("ab") as log:
            self.popen = subprocess.Popen(
                self.command, env=self.env, cwd=self.folder, stdin=subprocess.DEVNULL, stdout=log, stderr=log
            )

        def is_up():
            if not self.is_running:
                raise RuntimeError(f"{self.command} exited with {self.popen.returncode}:\n{self.log}")
            return re.search(self.ready, self.log[earlier:])

        return wait_until(is_up, f"{self.command} to start")

    def stop(self, signum=signal.SIGTERM):
        """Signals it, waits, and returns its exit status."""
        self.popen.send_signal(signum)
        try:
            return self.popen.wait(30)
        except subprocess.TimeoutExpired:
            self.kill()
            raise

    def kill(self, descendants=True):
        """`kill -9`, by default of all that it started too."""
        pids = self.pids if descendants else [self.pid]
        for pid in pids:
            with suppress(ProcessLookupError):
                os.kill(pid, signal.SIGKILL)
        self.popen.wait()
        wait_until(lambda: not any(map(is_alive, pids)), "the processes to die")

    def restart(self):
        self.stop()
        self.start()

    def close(self):
        if self.is_running:
            self.stop()
        if (self.folder / "data").exists():
            Cluster(self.folder / "data").stop()
        shutil.rmtree(self.folder)


class Worker(Process):
    """`ohhell worker`."""

    ready = "Worker started"

    def __init__(self, database_url, env=None):
        super().__init__([*OHHELL, "worker"], {"DATABASE_URL": database_url} | (env or {}))


class Server(Process):
    """`ohhell serve` with two web workers and no rate limits, on a free port that it keeps across restarts.

    with Server(database_url, flags=["--no-worker"], env={"OHHELL_POOL_SIZE": 2}) as server:
        httpx.get(f"{server.url}/readyz")

    With no `database_url` it runs an embedded cluster in a temporary folder.
    """

    ready = r"serving at (http://\S+:(\d+))\n"

    def __init__(self, database_url=None, flags=(), env=None, program=OHHELL):
        usual = {"DATABASE_URL": database_url, "PORT": 0, "OHHELL_RATE_LIMITS": "false"}
        super().__init__([*program, "serve", *flags], usual | (env or {}))
        self.database_url = database_url or Cluster(Path(self.env["OHHELL_DATA_DIR"])).url()
        self.url = self.port = None

    def start(self):
        announced = super().start()
        self.url, self.port = announced[1], int(announced[2])
        self.env["PORT"] = str(self.port)

    @property
    def gunicorn_pid(self):
        return self._child_running("ohhell.cli.server.gunicorn_main")

    @property
    def web_worker_pids(self):
        return [child.pid for child in psutil.Process(self.gunicorn_pid).children() if is_alive(child.pid)]

    @property
    def worker_pid(self):
        """Its `ohhell worker`, or None while there is none."""
        return self._child_running("worker")

    def _child_running(self, word):
        for child in psutil.Process(self.pid).children():
            with suppress(psutil.NoSuchProcess):
                if word in child.cmdline():
                    return child.pid
        return None
