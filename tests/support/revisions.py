"""The code of an earlier git revision, to run beside today's."""

import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

CHECKOUT = Path(__file__).parents[2]
LAST_RELEASE, LAST_RELEASE_REVISION = "0.1.0", "8ecec12"


def has_revision(revision):
    return (
        subprocess.run(["git", "cat-file", "-e", revision], cwd=CHECKOUT, capture_output=True).returncode == 0
    )


@contextmanager
def code_at(revision):
    """Gives the environment variables that make `python -m ohhell` run it, with today's libraries."""
    with tempfile.TemporaryDirectory(prefix="ohhell-revision-") as folder:
        archive = subprocess.check_output(["git", "archive", revision, "api", "db"], cwd=CHECKOUT)
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        yield {"PYTHONPATH": Path(folder, "api")}
