import secrets

import psycopg
import pytest

from tests.support import Postgres, free_port


@pytest.fixture(scope="session")
def hosted_database():
    """Makes an empty database on a TCP port, owned by an ordinary role of its own, and gives its URL."""
    port = free_port()
    with Postgres(fsync="off", listen_addresses="127.0.0.1", port=str(port)) as postgres:

        def create(connection_limit=-1):
            name = f"plan_{secrets.token_hex(4)}"
            with psycopg.connect(postgres.cluster.url(), autocommit=True) as admin:
                admin.execute(f"CREATE ROLE {name} LOGIN CONNECTION LIMIT {connection_limit}")
                admin.execute(f"CREATE DATABASE {name} OWNER {name}")
            return f"postgresql://{name}@127.0.0.1:{port}/{name}"

        yield create
