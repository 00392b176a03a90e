"""Logs as JSON, one object a line on stderr. `extra=` fields become fields of the object."""

import json
import logging
import os
import time
from contextlib import suppress
from functools import lru_cache
from typing import Any

import orjson

_BUILT_IN = {*vars(logging.makeLogRecord({})), "message", "asctime"}


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = _line(record.created, record.levelname.lower(), record.name, record.getMessage())
        for name, value in vars(record).items():
            if name not in _BUILT_IN:
                line.setdefault(name, value)
        if record.exc_info:
            line["exception"] = self.formatException(record.exc_info)
        # All but printable ASCII is escaped, so that no user's text can start a line or steer a terminal.
        return json.dumps(line, default=str, ensure_ascii=True)


def log_quickly(logger: logging.Logger, message: str, fields: dict[str, Any]) -> None:
    """As `logger.info`, at a fraction of the cost, for fields that hold no user's text."""
    if logger.isEnabledFor(logging.INFO):
        line = _line(time.time(), "info", logger.name, message) | fields
        with suppress(OSError):  # a log that is full or gone must not fail a request
            os.write(2, orjson.dumps(line, option=orjson.OPT_APPEND_NEWLINE))


def _line(created: float, level: str, logger: str, message: str) -> dict[str, Any]:
    moment = f"{_second(int(created))}.{int(created % 1 * 1000):03}+00:00"
    return {"time": moment, "level": level, "logger": logger, "pid": os.getpid(), "message": message}


@lru_cache(maxsize=1)
def _second(since_epoch: int) -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%S", time.gmtime(since_epoch))


def configure_logging(level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonFormatter())
    logging.basicConfig(level=level.upper(), handlers=[handler], force=True)
    logging.captureWarnings(True)
