"""A bot in any language: a program that reads a Game a line on stdin, and prints a move a line."""

import os
import shlex
import subprocess
from contextlib import suppress

import msgspec

from ohhell.client import BotError, Move, Turn
from ohhell.game.cards import read_card
from ohhell.sim.bot_files import BadEntrant
from ohhell.sim.processes import Child

MAX_LINE_BYTES = 4096
SECONDS_TO_EXIT = 2  # after its stdin is closed


class ProgramError(BotError):
    """A program has exited, or has printed something else than a move. Its next call starts it afresh."""


class Program:
    """A running program, called as any other bot is. Its stderr is ours."""

    def __init__(self, command: str) -> None:
        self._command = command
        self._start()

    def __call__(self, game: Turn) -> Move:
        if self._stdout.closed:
            self._start()
        with suppress(OSError):  # it has exited, which the read then finds
            self._stdin.write(msgspec.json.encode(game) + b"\n")
            self._stdin.flush()
        line = self._stdout.readline(MAX_LINE_BYTES)
        text = line.decode("utf-8-sig", "replace").strip()
        if (move := _read_move(text)) is not None:
            return move
        if line:
            fault = (
                f"printed {text[:200]!r}, which is no move. A move is a line such as 2, QS, "
                '{"bid": 2} or {"card": "QS"}. Print anything else to stderr'
            )
        else:
            fault = f"{self._how_it_ended()} before it answered"
        self._kill()  # its next line might be the answer to this Game
        raise ProgramError(f"The program {fault}.", game)

    def close(self) -> None:
        """Closes its stdin, which tells it that play is over, and kills it if it stays."""
        if self._stdout.closed:
            return
        try:
            with suppress(OSError):
                self._stdin.close()
            with suppress(subprocess.TimeoutExpired):
                self._child.process.wait(SECONDS_TO_EXIT)
        finally:
            self._kill()

    def _start(self) -> None:
        try:
            words = [os.path.expanduser(word) for word in split_command(self._command)]  # noqa: PTH111
            if not words:
                raise ValueError('a command must follow, as in "cmd:node bot.mjs"')
            self._child = Child(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        except (OSError, ValueError) as error:
            raise BadEntrant(f"cmd:{self._command} could not be started: {error}.") from None
        process = self._child.process
        assert process.stdin
        assert process.stdout
        self._stdin, self._stdout = process.stdin, process.stdout

    def _kill(self) -> None:
        self._child.kill()
        self._stdout.close()
        with suppress(OSError):
            self._stdin.close()

    def _how_it_ended(self) -> str:
        try:
            return f"exited with status {self._child.process.wait(SECONDS_TO_EXIT)}"
        except subprocess.TimeoutExpired:
            return "closed its stdout"


def split_command(command: str) -> list[str]:
    """As a POSIX shell would, except that on Windows a backslash is part of a path and escapes nothing."""
    words = shlex.shlex(command, posix=True)
    words.whitespace_split, words.commenters, words.escape = True, "", "" if os.sep == "\\" else "\\"
    return list(words)


def _read_move(text: str) -> Move | None:
    if card := read_card(text):
        return Move(card=card)
    try:
        move: int | str | Move = msgspec.json.decode(text, type=int | str | Move, strict=False)
    except msgspec.DecodeError:
        return None
    if isinstance(move, Move):
        return move if (move.bid is None) != (move.card is None) else None
    return Move(bid=move) if isinstance(move, int) else Move(card=move)
