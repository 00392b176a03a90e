"""A match's progress bar."""

import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Event, Thread
from typing import TypeVar

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn

from ohhell.client import Bot, Client, ClientError, Match, batched

REFRESH_SECONDS = 0.5

Answer = TypeVar("Answer")


class MoveCount:
    """Hundreds of games are played abreast and end together, so the games done move the bar only in leaps."""

    def __init__(self) -> None:
        self._by_bot = Counter[int]()

    def watching(self, bot: Bot) -> Bot:
        if isinstance(bot, batched):
            return batched(lambda games: self._count(bot, len(games), bot(games)))
        return lambda game: self._count(bot, 1, bot(game))

    def _count(self, bot: Bot, moves: int, answer: Answer) -> Answer:
        self._by_bot[id(bot)] += moves
        return answer

    def games_worth(self, match: Match) -> float:
        return max(self._by_bot.values(), default=0) / sum(size + 1 for size in match.rules.hand_sizes)


@contextmanager
def progress_bar(client: Client, match: Match, count: MoveCount) -> Iterator[None]:
    """On a terminal only."""
    if not sys.stderr.isatty():
        yield
        return
    columns = TextColumn("{task.description}"), BarColumn(), TaskProgressColumn(), TimeRemainingColumn()
    bar, ended = Progress(*columns, console=Console(stderr=True), transient=True), Event()
    task = bar.add_task(_describe(match), total=match.games_total, completed=match.games_done)

    def refresh() -> None:
        with Client(client.url, patience=0) as watcher:
            while not ended.wait(REFRESH_SECONDS):
                with suppress(ClientError):  # the entrants' own calls report trouble
                    now = watcher.matches.get(match)
                    done = max(now.games_done, match.games_done + count.games_worth(match))
                    bar.update(task, description=_describe(now), completed=done)

    with bar:
        Thread(target=refresh, daemon=True).start()
        try:
            yield
        finally:
            ended.set()


def _describe(match: Match) -> str:
    if match.status == "waiting":
        return f"Waiting for {sum(entrant.kind == 'open' for entrant in match.entrants)} to join"
    return f"Playing {match.games_total:,} games"
