"""A bot in any language: a program that reads a Game a line on stdin, and prints a move a line."""

import os
import shlex
import signal
import subprocess
from contextlib import suppress

import msgspec

from ohhell.client import BotError, Move, Turn
from ohhell.game.cards import read_card
from ohhell.sim.bot_files import BadEntrant

MAX_LINE_BYTES = 4096
SECONDS_TO_EXIT = 2  # after its stdin is closed


class Program:
    """A running program, called as any other bot is. Its stderr is ours."""

    def __init__(self, command: str) -> None:
        try:
            words = [os.path.expanduser(word) for word in shlex.split(command)]  # noqa: PTH111
            if not words:
                raise ValueError('a command must follow, as in "cmd:node bot.mjs"')
            # In its own session it is spared Ctrl-C, and whatever it starts can be ended with it.
            self._process = subprocess.Popen(
                words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
            )
        except (OSError, ValueError) as error:
            raise BadEntrant(f"cmd:{command} could not be started: {error}.") from None
        assert self._process.stdin
        assert self._process.stdout
        self._stdin, self._stdout = self._process.stdin, self._process.stdout

    def __call__(self, game: Turn) -> Move:
        with suppress(BrokenPipeError):  # it has exited, which the read then finds
            self._stdin.write(msgspec.json.encode(game) + b"\n")
            self._stdin.flush()
        line = self._stdout.readline(MAX_LINE_BYTES)
        if not line:
            raise BotError(f"The program {self._how_it_ended()} before it answered.", game)
        text = line.decode("utf-8-sig", "replace").strip()
        if (move := _read_move(text)) is None:
            raise BotError(
                f"The program printed {text[:200]!r}, which is no move. A move is a line such as 2, QS, "
                '{"bid": 2} or {"card": "QS"}. Print anything else to stderr.',
                game,
            )
        return move

    def close(self) -> None:
        """Closes its stdin, which tells it that play is over, and kills it if it stays."""
        try:
            with suppress(BrokenPipeError):
                self._stdin.close()
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(SECONDS_TO_EXIT)
        finally:
            with suppress(ProcessLookupError):
                os.killpg(self._process.pid, signal.SIGKILL)
            self._process.wait()
            self._stdout.close()

    def _how_it_ended(self) -> str:
        try:
            return f"exited with status {self._process.wait(SECONDS_TO_EXIT)}"
        except subprocess.TimeoutExpired:
            return "closed its stdout"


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
