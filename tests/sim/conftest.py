import sys

import pytest


@pytest.fixture(autouse=True)
def _own_import_path(monkeypatch):
    """Loading a bot's file adds its folder."""
    monkeypatch.setattr(sys, "path", sys.path.copy())
