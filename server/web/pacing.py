"""Letting requests in one at a time, so that a crowd of them never fills a turn of the event loop.

Routing a request and finding its visitor takes a millisecond or two. A move needs several turns of
the loop, and without this it would wait in each for every request that had just arrived. When
a turn has been slow, the next request waits twice as long again, which leaves the rooms most of it.
"""

import asyncio
import time

from starlette.types import ASGIApp, Receive, Scope, Send

_BUSY_TURN_S = 0.002
_LONGEST_WAIT_S = 0.05


class PacingMiddleware:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._entrance = asyncio.Lock()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            async with self._entrance:
                began = time.perf_counter()
                await asyncio.sleep(0)
                if (turn := time.perf_counter() - began) > _BUSY_TURN_S:
                    await asyncio.sleep(min(2 * turn, _LONGEST_WAIT_S))
        await self._app(scope, receive, send)
