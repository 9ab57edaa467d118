"""Runs long computations in other processes, at low priority, so that rooms never wait for them.

The processes are anyio's. It starts them on demand, replaces one that dies, and kills them all when
the event loop ends. If the server itself is killed, each quits after the job at hand.
"""

import asyncio
import os
import pickle
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Any, TypeVar, TypeVarTuple

from anyio import BrokenWorkerProcess, CapacityLimiter, to_process

from server.errors import Refusal
from server.i18n.message import message
from server.priority import run_in_worker

# A cancelled job has this long to finish before its process is killed. Most jobs take less time
# than a new process does to start, and anyio loses track of one that is cancelled while starting.
_GRACE_S = 2
_LAUNCH_S = 0.3
_IDLE_PROCESS_LIVES_S = 300

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


class Launches:
    """Spaces out new processes, since each has the server's own priority until its first job.

    Anyio does not say when it needs one. That is likely when more jobs run than lately have.
    """

    def __init__(self) -> None:
        self._running = self._most = 0
        self._most_at = self._next_at = 0.0

    @asynccontextmanager
    async def job(self) -> AsyncIterator[None]:
        now = time.monotonic()
        if now - self._most_at > _IDLE_PROCESS_LIVES_S:
            self._most = self._running
        self._running += 1
        try:
            if self._running >= self._most:
                self._most_at = now
            if self._running > self._most:
                self._most, begins_at = self._running, max(now, self._next_at)
                self._next_at = begins_at + _LAUNCH_S
                await asyncio.sleep(begins_at - now)
            yield
        finally:
            self._running -= 1


_LAUNCHES = Launches()


class Workers:
    """Up to `count` jobs run at once, and up to `max_waiting` more wait in the order asked."""

    def __init__(self, count: int, max_waiting: int = 2000) -> None:
        self._max_waiting = max_waiting
        self._waiting = 0
        self._running: set[asyncio.Task[Any]] = set()
        self._slots = asyncio.Semaphore(count)
        self._limiter = CapacityLimiter(count)  # By default, all callers would share one.
        # Otherwise a stray `random.py` in the working directory would be run by each process.
        os.environ["PYTHONSAFEPATH"] = "1"

    async def run(self, job: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """The job, its arguments and its result or exception must all be picklable."""
        await self._take_slot()
        running = asyncio.create_task(self._run_in_process(job, *arguments))
        self._running.add(running)
        running.add_done_callback(self._free_slot)
        try:
            return await asyncio.shield(running)
        except asyncio.CancelledError:
            asyncio.get_running_loop().call_later(_GRACE_S, running.cancel)
            raise

    async def aclose(self) -> None:
        """Gives jobs their grace before the loop ends: a lost process would keep it open."""
        if self._running:
            await asyncio.wait(self._running, timeout=_GRACE_S)

    async def _take_slot(self) -> None:
        if self._slots.locked() and self._waiting >= self._max_waiting:
            raise Refusal("busy", message("refused-busy-making-grids"))
        self._waiting += 1
        try:
            await self._slots.acquire()
        finally:
            self._waiting -= 1

    def _free_slot(self, finished: asyncio.Task[Any]) -> None:
        self._running.remove(finished)
        self._slots.release()
        if not finished.cancelled():
            finished.exception()  # If its caller has gone, asyncio would log it as unheeded.

    async def _run_in_process(self, job: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        call = pickle.dumps((job, arguments))
        try:
            async with _LAUNCHES.job():
                result: T = await to_process.run_sync(
                    run_in_worker, call, cancellable=True, limiter=self._limiter
                )
        except KeyboardInterrupt as error:
            # Ctrl-C caught a process before its first job. Raised here, it would stop the loop.
            raise BrokenWorkerProcess from error
        return result
