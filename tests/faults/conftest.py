import pytest

from tests.support import Postgres


@pytest.fixture(scope="session")
def own_postgres():
    """Free to be killed: a test starts it again before it ends.

    fsync guards against the machine's death, not a process's, and would only slow each recovery.
    """
    with Postgres(fsync="off") as postgres:
        yield postgres
