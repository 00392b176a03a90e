"""Clients generated from the committed OpenAPI document. uv.lock and package.json pin the generators."""

import json
import os
import shutil
import sys
from pathlib import Path

import pytest

from tests.support.pages import ROOT, needs, succeed

pytestmark = pytest.mark.slow

SPEC = ROOT / "openapi/openapi.json"


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(Path(__file__).with_name("generated"), tmp_path / "generated")


def check_no_warning(result):
    assert "warn" not in (result.stdout + result.stderr).lower()
    assert result.stderr == ""


def check_whole_game(result, ann):
    played = json.loads(result.stdout)
    record = ann.games.record(played["id"])
    assert (len(record.moves), record.scores, played["refusal"]) == (512, played["scores"], "game_over")


def test_python(folder, server, ann):
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"}  # it runs ruff
    generate = ["openapi-python-client", "generate", "--path", SPEC, "--meta=none", "--fail-on-warning"]
    check_no_warning(succeed(*generate, cwd=folder, env=environment))
    spec = json.loads(SPEC.read_text())
    operations = [method for path in spec["paths"].values() for method in path if method != "parameters"]
    assert len(list(folder.glob("oh_hell_client/api/*/[a-z]*.py"))) == len(operations)
    succeed("mypy", "--strict", "--follow-imports=silent", "play.py", cwd=folder, env=environment)
    check_whole_game(succeed(sys.executable, "play.py", server.url, cwd=folder), ann)


@needs("node", "npm")
def test_typescript(folder, server, ann):
    succeed("npm", "install", "--no-package-lock", "--no-audit", "--no-fund", "--ignore-scripts", cwd=folder)
    programs = folder / "node_modules/.bin"
    check_no_warning(succeed(programs / "openapi-typescript", SPEC, "-o", "ohhell.d.ts", cwd=folder))
    compile_ = [programs / "tsc", "--strict", "--module", "nodenext", "--target", "es2022", "play.ts"]
    check_no_warning(succeed(*compile_, cwd=folder))
    check_whole_game(succeed("node", "play.js", server.url, cwd=folder), ann)
