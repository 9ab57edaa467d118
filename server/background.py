"""Jobs that run beside the rooms for as long as the server does, and start again if they fail."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

log = logging.getLogger(__name__)

_AGAIN_AFTER_S = 1


@asynccontextmanager
async def running_in_background(*jobs: Callable[[], Awaitable[None]]) -> AsyncIterator[None]:
    tasks = {asyncio.create_task(_run_with_retries(job)) for job in jobs}
    try:
        yield
    finally:
        while tasks:  # On Python 3.11, `wait_for` in a library can swallow a cancellation.
            for task in tasks:
                task.cancel()
            _, tasks = await asyncio.wait(tasks, timeout=0.1)


async def _run_with_retries(job: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            return await job()
        except Exception:
            log.exception("A background job has failed, and will start again")
            await asyncio.sleep(_AGAIN_AFTER_S)
