"""A release's public imports, commands, flags and settings are all still there."""

import json
from importlib import import_module
from pathlib import Path

import pytest

from tests.releases import interface


@pytest.fixture(
    params=sorted(Path(__file__).parent.glob("*/answers.json")), ids=lambda path: path.parent.name
)
def released(request):
    return json.loads(request.param.with_name("interface.json").read_text())


def exists(module, dotted_name):
    name, _, member = dotted_name.partition(".")
    if not hasattr(module, name):
        return False
    owner = getattr(module, name)
    # A field without a default is only an annotation of its class.
    return (
        not member
        or hasattr(owner, member)
        or any(member in getattr(base, "__annotations__", {}) for base in owner.__mro__)
    )


def test_every_public_import_still_works(released):
    modules = {import_module(module): names for module, names in released["imports"].items()}
    gone = [
        (module.__name__, name)
        for module, names in modules.items()
        for name in names
        if not exists(module, name)
    ]
    assert gone == []


@pytest.mark.parametrize(
    ("name", "found"), [("Rules.players", True), ("Rules.jokers", False), ("Laws", False)]
)
def test_a_missing_name_is_detected(name, found):
    assert exists(import_module("ohhell.game.rules"), name) == found


def test_every_command_still_takes_its_flags(released):
    now = interface.commands()
    assert [
        (name, flag)
        for name, flags in released["commands"].items()
        for flag in flags
        if flag not in now.get(name, ())
    ] == []


def test_every_setting_is_still_read(released):
    assert set(released["settings"]) <= set(interface.settings())
