"""Dealing for all rooms, so that none waits behind another's hard puzzle.

Slow deals are made in other processes, one short attempt at a time (see games/kit/dealing.py). The
next attempt goes to a room whose players are waiting, before one that is only looking ahead, and
among those to the room that will have had the least work done for it.
"""

import asyncio
import logging
import os
from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any, TypeVar, cast

from server.games.kit.contract import Settings
from server.games.kit.dealing import Order, attempt
from server.rooms.runtime.content import ContentStore
from server.workers import Workers

log = logging.getLogger(__name__)

_MOST_WORKERS = 4
_AFTER_FAILURE_S = 1

MadeT = TypeVar("MadeT")


@dataclass(slots=True, eq=False)
class DealJob:
    order: Order[Any]
    on_attempt: Callable[[], object]
    """Called after each attempt for as long as the job is awaited."""
    is_awaited: bool = False
    can_wait: bool = False
    """It is awaited, but by nobody who is there."""
    attempts: int = 0
    made: Any = None


class Dealer:
    def __init__(self, rng: Random, content: ContentStore) -> None:
        self.content = content
        self._rng = rng
        # One core is left to the rooms, unless that is all there is.
        self._at_once = max(1, min(_MOST_WORKERS, (os.cpu_count() or 1) - 1))
        self._workers = Workers(self._at_once)
        self._unfinished: dict[DealJob, Random] = {}
        self._attempting: dict[DealJob, asyncio.Task[None]] = {}

    async def check(self, settings: Settings) -> None:
        if settings.content_id:
            await self.content.find(settings.content_id)

    def new_rng(self) -> Random:
        return Random(self._rng.getrandbits(256))

    def add(self, job: DealJob) -> None:
        self._unfinished[job] = self.new_rng()
        self._take_turns()

    def drop(self, job: DealJob) -> None:
        """An attempt that is under way runs out, which is quicker than replacing its process."""
        self._unfinished.pop(job, None)

    async def make(self, order: Order[MadeT], *, is_urgent: bool) -> MadeT:
        """For what no room has ordered. Unless it is urgent, it takes its turn after theirs."""
        attempted = asyncio.Event()
        job = DealJob(order, attempted.set, is_awaited=True, can_wait=not is_urgent)
        self.add(job)
        try:
            while job.made is None:
                await attempted.wait()
                attempted.clear()
        finally:
            self.drop(job)
        return cast(MadeT, job.made)

    async def aclose(self) -> None:
        self._unfinished.clear()
        await self._workers.aclose()

    def _take_turns(self) -> None:
        while len(self._attempting) < self._at_once:
            waiting = (job for job in self._unfinished if job not in self._attempting)
            job = min(waiting, key=_place_in_line, default=None)
            if job is None:
                return
            self._attempting[job] = asyncio.create_task(self._attempt(job, self._unfinished[job]))

    async def _attempt(self, job: DealJob, rng: Random) -> None:
        try:
            job.made, rng = await self._workers.run(attempt, job.order, rng)
        except Exception:
            log.exception("An attempt at a deal has failed, and will be made again")
            rng = self.new_rng()
            await asyncio.sleep(_AFTER_FAILURE_S)
        job.attempts += 1
        del self._attempting[job]
        if self._unfinished.pop(job, None):
            if job.made is None:
                self._unfinished[job] = rng  # At the end, so that equals take turns.
            if job.is_awaited:
                job.on_attempt()
        self._take_turns()


def _place_in_line(job: DealJob) -> tuple[bool, int]:
    return job.can_wait or not job.is_awaited, job.order.effort * (job.attempts + 1)
