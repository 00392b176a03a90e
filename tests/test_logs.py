import json
import logging
import sys
from datetime import date

from ohhell.logs import JsonFormatter


def line_for(message, *arguments, extra=None, exc_info=None):
    record = logging.getLogger("ohhell.test").makeRecord(
        "ohhell.test", logging.INFO, __file__, 1, message, arguments, exc_info, extra=extra
    )
    return JsonFormatter().format(record)


def test_extra_fields_become_json_fields():
    line = json.loads(line_for("Dealt %s", "hand", extra={"seat": 2, "day": date(2026, 1, 2)}))
    assert line.keys() == {"time", "level", "logger", "pid", "message", "seat", "day"}
    assert (line["message"], line["seat"], line["day"]) == ("Dealt hand", 2, "2026-01-02")


def test_an_extra_field_cannot_replace_a_standard_one():
    assert json.loads(line_for("Dealt", extra={"level": "hard"}))["level"] == "info"


def test_a_users_text_stays_text():
    name = 'Ann"}\n{"level": "error"}\x1b[2J\x00\x7f\u2028\ud800 %s'
    line = line_for("%s sat down", name, extra={"player": name})
    assert line.isascii()
    assert line.isprintable()
    assert json.loads(line)["player"] == name


def test_a_traceback_stays_on_its_line():
    try:
        raise ValueError("no such card")
    except ValueError:
        line = line_for("Failed", exc_info=sys.exc_info())
    assert "\n" not in line
    assert json.loads(line)["exception"].endswith("ValueError: no such card")
