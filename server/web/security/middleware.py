"""What holds for every request: where it may come from, how big it may be, and safe headers."""

import re
from collections.abc import Mapping
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.requests import HTTPConnection, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from server.errors import Refusal
from server.i18n.message import message
from server.web.address import Address
from server.web.errors import refused, too_large
from server.web.security.origins import OriginWarnings, is_own_origin, unexpected_origin

MAX_BODY_BYTES = 64 * 1024

_POLICY = (
    "default-src 'self'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'; object-src 'none'"
)
_HOST_IN_A_POLICY = re.compile(r"[A-Za-z0-9.-]{1,253}(:[0-9]{1,5})?")

_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",  # With no-referrer, forms would send `Origin: null`.
    "Cache-Control": "no-store",
}


def require_own_origin(request: HTTPConnection, address: Address) -> None:
    if not is_own_origin(request, address):
        raise _bad_origin(request, address)


def _require_cookies_to_work(request: Request, address: Address) -> None:
    """Under an https address cookies are Secure, and a page on plain http would lose them."""
    is_plain = (unexpected_origin(request, address) or "").startswith("http://")
    is_form = not request.scope["path"].startswith("/api/")
    if is_plain and is_form and address.is_secure(request):
        raise _bad_origin(request, address)


def _bad_origin(request: HTTPConnection, address: Address) -> Refusal:
    origin = unexpected_origin(request, address)
    if origin is None:
        why = message("refused-bad-origin")
    elif address.origin is None:
        why = message("refused-host-rewritten", origin=origin)
    else:
        why = message("refused-not-public-url", origin=origin, public=address.origin + address.base)
    return Refusal("bad-origin", why)


def _content_security_policy(request: Request, address: Address) -> str:
    """In Safari 15, 'self' does not cover a page's own sockets, so they are named too."""
    hosts = {request.headers.get("host", ""), urlsplit(address.origin or "").netloc}
    valid = sorted(filter(_HOST_IN_A_POLICY.fullmatch, hosts))
    sockets = "".join(f" ws://{host} wss://{host}" for host in valid)
    return f"{_POLICY}; connect-src 'self'{sockets}"


class SecurityMiddleware:
    def __init__(self, app: ASGIApp, address: Address, upload_bytes: Mapping[str, int]) -> None:
        self._upload_bytes = upload_bytes
        self._app = app
        self._address = address
        self._warnings = OriginWarnings(address)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":  # Its route refuses it, once it can say why.
            self._warnings.notice(HTTPConnection(scope))
        if scope["type"] != "http":
            return await self._app(scope, receive, send)

        request = Request(scope)
        policy = _content_security_policy(request, self._address)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.setdefault("Content-Security-Policy", policy)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        most = MAX_BODY_BYTES + self._upload_bytes.get(scope["path"], 0)
        respond: ASGIApp = RequestBodyLimitMiddleware(self._app, most)
        try:
            if request.method not in ("GET", "HEAD"):
                self._warnings.notice(request)
                require_own_origin(request, self._address)
                _require_cookies_to_work(request, self._address)
            # The middleware stops the rest, but cannot say why in our words.
            if int(request.headers.get("content-length", 0)) > most:
                raise too_large()
        except Refusal as refusal:
            respond = await refused(request, refusal)
        return await respond(scope, receive, send_with_headers)
