"""The worker: it makes the moves that are the server's to make. Any number can run.

Each lane has a thread, so that a clock never waits behind a search, nor a live table behind a match.
"""

import logging
import sys
import threading
from collections.abc import Callable
from functools import partial

from ohhell.services.context import AppContext
from ohhell.services.games.jobs import work_on_game
from ohhell.services.games.schedule import Lane
from ohhell.services.matches.jobs import work_on_match
from ohhell.settings import Settings
from ohhell.store import queue

POLL_SECONDS = 0.25  # how late a clock can be, and how long a lost notification can delay a bot

log = logging.getLogger(__name__)


class Worker:
    def __init__(self, ctx: AppContext) -> None:
        self.ctx = ctx
        self._busy = {lane: threading.Lock() for lane in (Lane.QUICK, Lane.EXPERT)}

    def step(self, lane: Lane) -> bool:
        """Do the lane's next job, if it has one. In the background a game and a match take turns."""
        if lane is Lane.BACKGROUND:
            return any([self._step_game(lane, self._wait_for_other_lanes), self._step_match()])
        with self._busy[lane]:
            return self._step_game(lane, lambda: None)

    def run(self, lane: Lane) -> None:
        """Until the process stops."""
        while not self.ctx.wakeups.closed:
            with self.ctx.wakeups.watch(lane) as woken:
                try:
                    did_work = self.step(lane)
                except Exception as error:  # most often a lost connection to Postgres
                    log.warning("could not claim work: %r", error, extra={"lane": lane})
                    did_work = False
                if not did_work:
                    woken.wait(POLL_SECONDS)

    def _step_game(self, lane: Lane, pause: Callable[[], None]) -> bool:
        game_id = queue.claim_game(self.ctx.db, lane.value, self.ctx.now())
        if game_id:
            _attempt(partial(work_on_game, self.ctx, game_id, lane, pause), game=game_id)
        return game_id is not None

    def _step_match(self) -> bool:
        claim = queue.claim_match(self.ctx.db, self.ctx.now())
        if claim:
            _attempt(partial(work_on_match, self.ctx, claim, self._wait_for_other_lanes), match=claim.id)
        return claim is not None

    def _wait_for_other_lanes(self) -> None:
        """Threads share one core, so background work pauses while a live table is served."""
        for busy in self._busy.values():
            with busy:
                pass


def _attempt(job: Callable[[], None], **subject: str) -> None:
    """A job that fails keeps its lease, and is tried again when that ends."""
    try:
        job()
    except Exception:
        log.exception("a job failed", extra=subject)


def run_worker(settings: Settings, stop: threading.Event) -> None:
    sys.setswitchinterval(0.001)  # a lane that wakes gets the interpreter within a millisecond
    worker = Worker(AppContext(settings))
    lanes = [threading.Thread(target=worker.run, args=(lane,), name=lane, daemon=True) for lane in Lane]
    for lane in lanes:
        lane.start()
    stop.wait()
    worker.ctx.wakeups.close()
    for lane in lanes:
        lane.join(timeout=1)  # a job cut short is done again when its lease ends
    worker.ctx.close()
