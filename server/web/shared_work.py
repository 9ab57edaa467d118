"""Work that is done once for all who need it, and that goes on when they leave."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any

from fastapi import Request

from server.storage.engine.writer import Unavailable
from server.web.backlog import Backlog, while_connected

log = logging.getLogger(__name__)

Work = Callable[[], Coroutine[Any, Any, None]]


class SharedWork:
    def __init__(self, most_waiting: int) -> None:
        self.waiting = Backlog(most_waiting)
        self._running: dict[str, asyncio.Task[None]] = {}

    async def begin(self, key: str, work: Work) -> None:
        """Starts it without waiting for it, unless the work with this key is under way."""
        if key not in self._running:
            self._running[key] = asyncio.create_task(work())
            self._running[key].add_done_callback(partial(self._forget, key))

    async def wait_for(self, request: Request, key: str, work: Work) -> None:
        with self.waiting.place():
            await self.begin(key, work)
            await while_connected(request, asyncio.shield(self._running[key]))

    async def aclose(self) -> None:
        for task in self._running.values():
            task.cancel()
        await asyncio.gather(*self._running.values(), return_exceptions=True)

    def _forget(self, key: str, task: asyncio.Task[None]) -> None:
        del self._running[key]
        error = None if task.cancelled() else task.exception()
        # The database has told of its own outage.
        if error and not isinstance(error, Unavailable):
            log.error("Could not finish the shared work for %s", key, exc_info=error)
