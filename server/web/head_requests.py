"""HEAD works wherever GET does, since uptime monitors and link checkers ask that way."""

from starlette.types import ASGIApp, Receive, Scope, Send


class HeadMiddleware:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") == "HEAD":
            # The server keeps the first scope, and so still knows to leave out the body.
            scope = {**scope, "method": "GET"}
        await self._app(scope, receive, send)
