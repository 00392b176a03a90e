import pytest

from ohhell.client import Client
from tests.support.proxy import Proxy


@pytest.fixture
def ann(server):
    with Client(server.url, name="Ann") as client:
        yield client


@pytest.fixture
def ben(server):
    with Client(server.url, name="Ben") as client:
        yield client


@pytest.fixture
def proxy(server):
    with Proxy(server) as proxy:
        yield proxy


@pytest.fixture
def remote(proxy):
    """A player behind the proxy."""
    with Client(proxy.url) as client:
        client.me.get()
        proxy.requests.clear()
        yield client
