"""HEAD works wherever GET does, since uptime monitors and link checkers ask that way."""

from fastapi import Request
from fastapi.routing import iter_route_contexts
from starlette.types import ASGIApp, Receive, Scope, Send

_WAS_HEAD = "gamenight.was_head"
_PURPOSE_HEADERS = "sec-purpose", "purpose", "x-moz"


class HeadMiddleware:
    """Routes see a GET, so the status, the headers and the limits that it spends are a GET's."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") == "HEAD":
            # The server keeps the first scope, and so still knows to leave out the body.
            scope = {**scope, "method": "GET", _WAS_HEAD: True}
        await self._app(scope, receive, send)


def will_be_read(request: Request) -> bool:
    """A HEAD gets no page, and one that a browser fetches on a guess may never be shown."""
    is_guess = any("prefetch" in request.headers.get(name, "") for name in _PURPOSE_HEADERS)
    return not is_guess and _WAS_HEAD not in request.scope


def allowed_methods(request: Request) -> list[str]:
    """Of every route at this path. The router names those of the first alone, and never HEAD."""
    methods = {
        method
        for route in iter_route_contexts(request.app.routes)
        if route.methods and route.path_regex.match(request.scope["path"])
        for method in route.methods
    }
    return sorted(methods | {"HEAD"} if "GET" in methods else methods)
