"""Work that goes on beside the rooms, and that one failure must not end for good."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

log = logging.getLogger(__name__)

_AGAIN_AFTER_S = 1


@asynccontextmanager
async def doing(*chores: Callable[[], Awaitable[None]]) -> AsyncIterator[None]:
    tasks = [asyncio.create_task(_see_through(chore)) for chore in chores]
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)


async def _see_through(chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            return await chore()
        except Exception:
            log.exception("A chore has failed, and will start again")
            await asyncio.sleep(_AGAIN_AFTER_S)
