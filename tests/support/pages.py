"""Running the code in the docs and in examples/."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
USUAL_URL = "http://127.0.0.1:8000"


def needs(*programs):
    missing = [program for program in programs if not shutil.which(program)]
    return pytest.mark.skipif(bool(missing), reason=f"needs {' and '.join(missing)} on the PATH")


def code_blocks(page, language):
    text = (ROOT / "docs" / page).read_text()
    return re.findall(rf"^```{language}\n(.*?)^```$", text, re.MULTILINE | re.DOTALL)


def save_files(page, language, folder):
    """Writes out the blocks whose first line is a comment with a file's name."""
    for code in code_blocks(page, language):
        if named := re.match(r"(?:#|//) (\w+\.\w+)\n", code):
            (folder / named[1]).write_text(code)


def succeed(*command, **options):
    """Runs a command that must succeed."""
    result = subprocess.run(command, capture_output=True, text=True, timeout=300, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result
