"""Letting requests in one at a time, so that a crowd of them never fills a turn of the event loop.

Routing a request and finding its visitor takes a millisecond or two. A move needs several turns of
the loop, and without this it would wait in each for every request that had just arrived.
"""

import asyncio

from starlette.types import ASGIApp, Receive, Scope, Send


class PacingMiddleware:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._entrance = asyncio.Lock()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            async with self._entrance:
                await asyncio.sleep(0)
        await self._app(scope, receive, send)
