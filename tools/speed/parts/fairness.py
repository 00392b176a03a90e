"""What one address's load does to a bystander, beside an idle run."""

import asyncio
import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from itertools import count
from statistics import median

from tests.support import wait_until
from tools.speed import heavy_callers
from tools.speed.bystander import Waits, measure_waits
from tools.speed.figures import Figure
from tools.speed.stack import ohhell

QUICK_ROWS = (heavy_callers.racing_games, heavy_callers.events)

_addresses = (f"203.0.113.{number}" for number in count(1))


def measure(quick, rows=heavy_callers.ALL):
    # One web process, so that the bystander always shares it. The bystander has a process of its own, so
    # that reading the heavy caller's answers is no part of its times.
    spawn = multiprocessing.get_context("spawn")
    with ohhell(OHHELL_PROXIES=1, WEB_CONCURRENCY=1) as stack, ProcessPoolExecutor(1, spawn) as process:

        def bystander():
            return process.submit(_run_bystander, stack.port, next(_addresses)).result()

        bystander()  # to warm up
        idle_runs = []
        for row in QUICK_ROWS if quick else rows:
            _clear(stack)
            idle_runs.append(bystander())
            _clear(stack)
            loaded, more = asyncio.run(_under_load(row, stack, bystander))
            for figure in [*_compare(idle_runs[-1], loaded), *more]:
                yield figure._replace(name=f"{row.__doc__}: {figure.name}")
    idle = Waits(*map(median, zip(*idle_runs, strict=True)))
    yield Figure("Idle: a move", idle.move * 1000, "ms")
    yield Figure("Idle: three expert bids", idle.expert_bids, "s")
    yield Figure("Idle: a small match", idle.match, "s")
    yield Figure("Idle: a clock's delay", idle.clock, "s")


def _run_bystander(port, address):
    return asyncio.run(measure_waits(port, address))


async def _under_load(row, stack, bystander):
    load = row(heavy_callers.Caller(stack.port, next(_addresses)), stack)
    await anext(load)
    waits = await asyncio.to_thread(bystander)
    return waits, [figure async for figure in load]


def _compare(idle, loaded):
    yield Figure("a move", loaded.move / idle.move, "times")
    yield Figure("three expert bids", loaded.expert_bids / idle.expert_bids, "times")
    yield Figure("three expert bids, in all", loaded.expert_bids, "s")
    yield Figure("a small match", loaded.match / idle.match, "times")
    yield Figure("a clock's delay", loaded.clock, "s")


def _clear(stack):
    stack.sql("DELETE FROM matches")
    stack.sql("DELETE FROM games")
    wait_until(stack.is_quiet, "the worker to finish")
