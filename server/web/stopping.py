"""Answering a request that is still waiting when the server stops, as for a rebuild or a grid.

Uvicorn cancels it after a few seconds, and would then answer 500 and log a traceback.
"""

import asyncio

from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from server.errors import Refusal
from server.i18n.message import message
from server.web.errors import refused


class StoppingMiddleware:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        has_answered = False

        async def note_and_send(part: Message) -> None:
            nonlocal has_answered
            has_answered = True
            await send(part)

        try:
            return await self._app(scope, receive, note_and_send)
        except asyncio.CancelledError:
            if not has_answered:
                refusal = Refusal("storage-unavailable", message("refused-stopping"))
                await (await refused(Request(scope), refusal))(scope, receive, send)
