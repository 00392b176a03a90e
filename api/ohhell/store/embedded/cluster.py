"""Starting, sharing and stopping the Postgres in one data folder.

Any number of commands may use a folder at once: the first in starts Postgres, and the last out stops it.
Three locks keep that true through `kill -9` of anything:

    control.lock   held while starting or stopping
    users.lock     shared by every command that is using the cluster
    running.lock   inherited by Postgres, so held for just as long as any of its processes lives
"""

import fcntl
import os
import shutil
import signal
import subprocess
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path

import psycopg

from ohhell.store.embedded.account import Account, ClusterError
from ohhell.store.embedded.programs import find_programs

TIMEOUT_SECONDS = 120  # recovery after a crash can be slow
OPTIONS = {"listen_addresses": "", "port": "5432", "max_connections": "200"}


class Cluster:
    def __init__(self, folder: Path, options: Mapping[str, str] | None = None) -> None:
        self.folder = folder.resolve()
        self.data = self.folder / "postgres"
        self.log = self.folder / "postgres.log"
        # A socket's path may have only about 100 bytes, so it lives in neither the folder nor TMPDIR.
        self._scratch = Path("/tmp", f"ohhell-{os.geteuid()}-{sha256(bytes(self.folder)).hexdigest()[:12]}")
        self._sockets = self._scratch / "socket"
        self._options = {**OPTIONS, **(options or {}), "unix_socket_directories": str(self._sockets)}

    def url(self, database: str = "ohhell") -> str:
        """The same after every restart. It needs no password: only its owner can reach the socket."""
        return f"postgresql:///{database}?host={self._sockets}&port={self._options['port']}&user=ohhell"

    @property
    def is_running(self) -> bool:
        return self.folder.is_dir() and _is_locked(self.folder / "running.lock", against=fcntl.LOCK_SH)

    @property
    def pid(self) -> int | None:
        lines = self._pid_file()
        return int(lines[0]) if lines and self.is_running else None

    @contextmanager
    def in_use(self) -> Iterator[None]:
        """Postgres runs within this block, and after it only if another command is using it."""
        self._make_folder()
        try:
            with _locked(self.folder / "users.lock", fcntl.LOCK_SH):
                self.start()
                yield
        finally:
            with _locked(self.folder / "control.lock"):
                if not _is_locked(self.folder / "users.lock"):
                    self._stop()

    def start(self) -> None:
        """Returns once Postgres answers, having made, started or recovered it as needed."""
        self._make_folder()
        with _locked(self.folder / "control.lock"):
            launched = False
            for _ in _poll(f"Postgres in {self.folder} doesn't answer. See {self.log}."):
                if self.is_running:
                    with suppress(psycopg.OperationalError):
                        self._create_database()
                        return
                elif launched:
                    log_tail = "\n".join(self.log.read_text(errors="replace").splitlines()[-5:])
                    raise ClusterError(f"Postgres would not start. {self.log} ends:\n{log_tail}")
                else:
                    self._launch()
                    launched = True

    def stop(self) -> None:
        with _locked(self.folder / "control.lock"):
            self._stop()

    def _stop(self) -> None:
        if pid := self.pid:
            with suppress(ProcessLookupError):
                os.kill(pid, signal.SIGINT)  # a fast shutdown: it doesn't wait for clients
        for _ in _poll(f"Postgres in {self.folder} won't stop. See {self.log}."):
            if not self.is_running:
                break
        shutil.rmtree(self._scratch, ignore_errors=True)

    def _launch(self) -> None:
        account = Account.to_run(self.data)
        self._make_scratch(account)
        programs = find_programs(self.data).accessible_to(account, self._scratch / "programs")
        if not self.data.exists():
            self._initialise(programs, account)
        account.own(self.data)
        if str(self._sockets) in self._pid_file():
            # Ours, and nothing holds running.lock. Postgres would believe it if the pid had been reused.
            (self.data / "postmaster.pid").unlink()
        command = [str(programs / "postgres"), *(f"--{name}={text}" for name, text in self._options.items())]
        with _locked(self.folder / "running.lock") as running, self.log.open("ab") as log:
            postgres = account.launch(command, self.data, log.fileno(), inherit=[running])
        threading.Thread(target=postgres.wait, name="reap-postgres", daemon=True).start()

    def _initialise(self, programs: Path, account: Account) -> None:
        draft = self.folder / "postgres.new"  # renamed when whole, so an interrupted first run does no harm
        shutil.rmtree(draft, ignore_errors=True)
        account.own(draft)
        flags = ["--username=ohhell", "--auth=trust", "--encoding=UTF8", "--locale=C"]
        if self._options.get("fsync") == "off":
            flags.append("--no-sync")
        initdb = account.launch([programs / "initdb", *flags], draft, subprocess.PIPE)
        output, _ = initdb.communicate()
        if initdb.returncode != 0:
            raise ClusterError(f"Could not make a database in {draft}:\n{output.decode(errors='replace')}")
        draft.rename(self.data)

    def _create_database(self) -> None:
        with psycopg.connect(self.url("postgres"), autocommit=True, connect_timeout=5) as connection:
            if not connection.execute("SELECT 1 FROM pg_database WHERE datname = 'ohhell'").fetchone():
                connection.execute("CREATE DATABASE ohhell")

    def _make_folder(self) -> None:
        try:
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            (self.folder / "control.lock").touch(mode=0o600)
        except OSError as error:
            raise ClusterError(
                f"Cannot keep data in {self.folder}: {error.strerror}. Set OHHELL_DATA_DIR to another folder."
            ) from error

    def _make_scratch(self, account: Account) -> None:
        with suppress(FileExistsError):
            self._scratch.mkdir(mode=0o711)
        if self._scratch.is_symlink() or self._scratch.lstat().st_uid != os.geteuid():
            raise ClusterError(f"Postgres's socket goes in {self._scratch}, which is not yours. Remove it.")
        self._scratch.chmod(0o711)
        shutil.rmtree(self._sockets, ignore_errors=True)  # with the socket's own stale pid file
        account.own(self._sockets)

    def _pid_file(self) -> list[str]:
        try:
            return (self.data / "postmaster.pid").read_text(errors="replace").splitlines()
        except FileNotFoundError:
            return []


@contextmanager
def _locked(path: Path, mode: int = fcntl.LOCK_EX) -> Iterator[int]:
    """Holds a file lock, as does any child that inherits the descriptor.

    The kernel drops it when its last holder dies, so unlike a pid file it is never stale.
    """
    descriptor = os.open(path, os.O_RDONLY | os.O_CREAT, 0o600)
    try:
        fcntl.flock(descriptor, mode)
        yield descriptor
    finally:
        os.close(descriptor)


def _is_locked(path: Path, against: int = fcntl.LOCK_EX) -> bool:
    try:
        with _locked(path, against | fcntl.LOCK_NB):
            return False
    except BlockingIOError:
        return True


def _poll(timeout_message: str) -> Iterator[None]:
    deadline = time.monotonic() + TIMEOUT_SECONDS
    while time.monotonic() < deadline:
        yield
        time.sleep(0.02)
    raise ClusterError(timeout_message)
