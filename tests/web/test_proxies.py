"""Which address the server believes, and when it warns that OHHELL_PROXIES looks wrong."""

import pytest

from tests.support.api import InProcess, in_process

CLIENT, EDGE, PROXY, LOCAL = "203.0.113.9", "198.51.100.1", "10.0.0.1", "127.0.0.1"
FORWARDED = "X-Forwarded-For"


@pytest.mark.parametrize(
    ("proxies", "peer", "headers", "address", "is_limited", "warning"),
    [
        (0, LOCAL, {}, LOCAL, False, None),
        (0, "::1", {"Host": "[::1]:8000"}, "::1", False, None),
        (0, CLIENT, {"Host": "cards.example"}, CLIENT, True, None),
        (0, LOCAL, {FORWARDED: CLIENT}, LOCAL, True, "OHHELL_PROXIES is 0"),
        (0, LOCAL, {"Host": "cards.example"}, LOCAL, False, "OHHELL_PROXIES is 0"),
        (0, PROXY, {"X-Real-IP": CLIENT}, PROXY, True, "OHHELL_PROXIES is 0"),
        (1, PROXY, {FORWARDED: f"192.0.2.1, {CLIENT}"}, CLIENT, True, None),
        (1, PROXY, {}, PROXY, True, "fewer addresses"),
        (1, LOCAL, {}, LOCAL, False, None),
        (2, PROXY, {FORWARDED: f"{CLIENT}, {EDGE}"}, CLIENT, True, None),
        (2, PROXY, {FORWARDED: CLIENT}, PROXY, True, "fewer addresses"),
    ],
)
def test_whoami_and_the_warning(database_url, caplog, proxies, peer, headers, address, is_limited, warning):
    with in_process(database_url, proxies=proxies) as api, InProcess(api.app, peer) as caller:
        caller.send("GET", "/healthz", headers=headers)
        assert not caplog.get_records("call")
        for _ in range(2):
            seen = caller.send("GET", "/whoami", headers=headers).json()
    assert (seen["address"], seen["is_limited"], seen["proxies"]) == (address, is_limited, proxies)
    logged = [record.message for record in caplog.records if record.name == "ohhell.web.proxies"]
    assert [warning in message for message in logged] == ([True] if warning else [])
