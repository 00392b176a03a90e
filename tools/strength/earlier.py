"""The bots of an earlier git revision, imported beside today's. They run on today's `ohhell.game`."""

import atexit
import importlib
import io
import shutil
import subprocess
import sys
import tarfile
import tempfile
from functools import cache
from pathlib import Path
from types import ModuleType
from zlib import crc32

RELEASE = "9c99f43"  # 0.2.0
REPOSITORY = Path(__file__).parents[2]


@cache
def bots_at(revision: str) -> ModuleType:
    """That revision's `ohhell.bots`, under another name."""
    command = ["git", "archive", f"{revision}:api/ohhell/bots"]
    archive = subprocess.run(command, cwd=REPOSITORY, check=True, stdout=subprocess.PIPE).stdout
    name = f"bots_{crc32(revision.encode())}"
    package = _folder() / name
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(package, filter="data")
    for source in package.rglob("*.py"):
        source.write_bytes(source.read_bytes().replace(b"ohhell.bots", name.encode()))
    importlib.invalidate_caches()
    return importlib.import_module(name)


@cache
def _folder() -> Path:
    """On the import path until the process ends."""
    folder = tempfile.mkdtemp()
    atexit.register(shutil.rmtree, folder)
    sys.path.append(folder)
    return Path(folder)
