"""Heavy thinking happens in other processes, which always give way to the rooms."""

import os
from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

from anyio import CapacityLimiter, to_process

from server.games.refusal import Refusal

MAX_WAITING_JOBS = 2000

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


class Workers:
    """They take jobs in the order asked. With several, one long job holds up no other."""

    def __init__(self, count: int) -> None:
        self._limiter = CapacityLimiter(count)

    async def run(self, job: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        if self._limiter.statistics().tasks_waiting >= MAX_WAITING_JOBS:
            raise Refusal("busy", "The server is busy making grids. Try again in a minute.")
        return await to_process.run_sync(_politely, job, arguments, limiter=self._limiter)


def _politely(job: Callable[[*Arguments], T], arguments: tuple[*Arguments]) -> T:
    if hasattr(os, "nice"):
        os.nice(max(0, 10 - os.nice(0)))
    return job(*arguments)
