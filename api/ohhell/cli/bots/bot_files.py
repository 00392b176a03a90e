"""A bot, from the Python file that it is written in."""

import inspect
import re
import sys
import traceback
from contextlib import redirect_stdout
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from ohhell import client
from ohhell.cli.errors import CommandError
from ohhell.client import Bot, batched

USUAL_FUNCTION = "move"
LONGEST_NAME = 40

_OUR_FILES = (str(Path(__file__).parent), str(Path(client.__file__).parent))
_folders: list[Path] = []  # of the bots loaded so far


class BotFile(NamedTuple):
    name: str
    bot: Bot


def load(word: str) -> BotFile:
    """`word` is `my_bot.py`, or `my_bot.py:function`."""
    named = re.fullmatch(r"(.+):(\w+)", word)
    file, function = (named[1], named[2]) if named else (word, USUAL_FUNCTION)
    path = Path(file).expanduser()
    if not path.is_file():
        raise CommandError(f"There is no file {file}.")
    if path.suffix != ".py":
        raise CommandError(f"{file} is not a .py file. A program in another language takes an `open` place.")
    module = _run(path)
    bot: Bot | None = getattr(module, function, None)
    if not callable(bot):
        raise CommandError(_no_function(file, function, module))
    return BotFile(Path(word).name[:LONGEST_NAME], bot)


def own_traceback(error: BaseException) -> str:
    """Without the frames that led up to the bot's code."""
    frames = error.__traceback__
    while frames and frames.tb_frame.f_code.co_filename.startswith(_OUR_FILES):
        frames = frames.tb_next
    return "".join(traceback.format_exception(type(error), error, frames)).rstrip()


def _run(path: Path) -> ModuleType:
    """As a module of its own, even if it is entered twice, and able to import the files beside it."""
    for folder in _folders:
        _forget_modules_in(folder)
    _folders.append(path.resolve().parent)
    sys.path.insert(0, str(_folders[-1]))
    module = ModuleType(f"ohhell_bot_{len(_folders)}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module
    try:
        with redirect_stdout(sys.stderr):
            exec(compile(path.read_bytes(), path, "exec"), vars(module))
    except (Exception, SystemExit) as error:
        raise CommandError(f"{path} could not be loaded.\n\n{own_traceback(error)}") from None
    return module


def _forget_modules_in(folder: Path) -> None:
    """Or else old/bot.py and new/bot.py would both get the old helpers.py, and play alike."""
    for name, module in list(sys.modules.items()):
        package, file = name.partition(".")[0], str(getattr(module, "__file__", ""))
        if package != "ohhell" and Path(file.removesuffix(".py")).is_relative_to(folder / package):
            del sys.modules[name]


def _no_function(file: str, function: str, module: ModuleType) -> str:
    others = [
        name
        for name, value in vars(module).items()
        if isinstance(value, batched) or (inspect.isfunction(value) and value.__module__ == module.__name__)
    ]
    choice = f" To use one that it has ({', '.join(others)}), write {file}:{others[-1]}." if others else ""
    pattern = f"A bot is `def {function}(game):`, giving a bid or a card."
    return f"{file} has no function `{function}`. {pattern}{choice}"
