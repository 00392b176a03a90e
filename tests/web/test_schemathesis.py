"""schemathesis, seeded, on a real server: no 5xx, and no response outside the document."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import Server
from tests.support.api import OPEN, PLAYER, Api
from tests.support.apps import key_at
from tests.support.matches import Match

# Not the checks that bad input is refused or good input taken: input is read as people type it, and rules
# that fit the schema may still not fit the pack.
CHECKS = (
    "not_a_server_error,status_code_conformance,content_type_conformance,"
    "response_headers_conformance,response_schema_conformance"
)

# Real ids and a real token for most requests, so that they get past 401 and 404. Nothing waits, and the
# token's player is not forgotten half way.
HOOKS = """
import json, os, zlib
import schemathesis

ids = json.loads(os.environ["IDS"])

@schemathesis.hook
def before_call(context, case, kwargs):
    luck = zlib.crc32(repr((case.path_parameters, case.query, case.body)).encode())
    if case.operation.label != "DELETE /v1/players/me" and luck % 10:
        case.headers["Authorization"] = "Bearer " + ids["token"]
        for name, real in ids.get(case.path.split("/")[2] if case.path.startswith("/v1") else "", {}).items():
            if name in (case.path_parameters or {}):
                case.path_parameters[name] = real[luck // 10 % len(real)]
    if case.path.startswith("/v1/apps/") and luck % 10:
        case.headers.pop("Authorization", None)
        case.headers.update({"X-App-Key": ids["key"], "X-App-User": str(luck % 7)})
    elif luck % 10:
        case.headers.pop("X-App-User", None)
    if "wait" in (case.query or {}):
        case.query["wait"] = 0
    if case.path.endswith("/turns"):
        case.body = case.body | {"wait": 0} if isinstance(case.body, dict) else []
"""


def things_to_ask_about(api, server):
    token = api.new_player()
    finished = api.new_game(token)
    finished.play()
    games = [finished, api.new_game(token), api.new_game(token, seats=[PLAYER, OPEN, OPEN, OPEN])]
    ended, running = Match(api, boards=2), api.post("/v1/matches", {"boards": 2}, token)
    return {
        "token": token,
        "key": key_at(server, "Fuzzed"),
        "apps": {"player_id": ["me"]},
        "games": {"id": [game.id for game in games], "seat": [0, 1]},
        "matches": {"id": [ended.run()["id"], running["id"]]},
        "daily": {"date": ["today", "2026-01-01", "9999-12-31", "0001-01-01"]},
    }


@pytest.mark.parametrize(
    ("phases", "examples"),
    [("examples", 1), pytest.param("examples,coverage,fuzzing", 100, marks=pytest.mark.slow)],
)
def test_schemathesis_finds_nothing(new_database, tmp_path, phases, examples):
    (tmp_path / "hooks.py").write_text(HOOKS)
    with Server(new_database(), ["--no-worker"]) as server, Api(server.url) as api:
        env = server.env | {
            "SCHEMATHESIS_HOOKS": "hooks",
            "IDS": json.dumps(things_to_ask_about(api, server)),
        }
        command = [
            Path(sys.executable).with_name("schemathesis"),
            "run",
            f"{server.url}/openapi.json",
            "--seed=1",
        ]
        command += [f"--checks={CHECKS}", f"--phases={phases}", f"--max-examples={examples}"]
        run = subprocess.run(
            [*command, "--suppress-health-check=all"], cwd=tmp_path, env=env, text=True, capture_output=True
        )
        assert run.returncode == 0, run.stdout + run.stderr
        assert '"level": "error"' not in server.log
