"""Rate limits counted in a real Redis."""

import psutil
import pytest

from tests.hosts.services import Redis
from tests.support import Server
from tests.support.api import Api

pytestmark = pytest.mark.slow

CALLER = {"X-Forwarded-For": "203.0.113.9"}


def test_counts_are_shared_and_a_silent_redis_holds_up_no_request(new_database):
    url, flags = new_database(), ["--workers=1", "--no-worker"]
    with Redis() as redis:
        env = {"OHHELL_RATE_LIMITS": "true", "OHHELL_PROXIES": 1, "OHHELL_RATE_LIMIT_URL": redis.url}
        with (
            Server(url, flags, env) as one,
            Server(url, flags, env) as other,
            Api(one.url) as first,
            Api(other.url) as second,
        ):

            def create(api, what):
                return api.http.post(f"/v1/{what}", headers=CALLER, timeout=10).status_code

            assert any(create(first, "players") == 429 for _ in range(1000))
            assert create(second, "players") == 429

            psutil.Process(redis.pid).suspend()  # the kernel still accepts its connections
            try:
                assert [create(first, "games") for _ in range(3)] == [201] * 3
                assert any(create(second, "players") == 429 for _ in range(1000))  # counted in memory
            finally:
                psutil.Process(redis.pid).resume()
