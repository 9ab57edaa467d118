"""Where players find this server, which behind a proxy only the operator can say.

Without a public URL, a link for others has the address by which the visitor came, which has just
been seen to work. The exception is a page on the server's own computer, whose address may be
localhost: it is given one of the machine's network addresses. No other visitor is ever told those,
or may choose among them, because anybody can open a room and so be a host.
"""

from ipaddress import ip_address
from urllib.parse import urlsplit

from fastapi.responses import RedirectResponse
from starlette.requests import HTTPConnection

from server.lan import Lan

_PROXY_HEADERS = "forwarded", "via", "x-forwarded-for", "x-forwarded-host", "x-real-ip"


class Address:
    def __init__(self, public_url: str | None, lan: Lan | None = None) -> None:
        parts = urlsplit(public_url or "")
        self.origin = f"{parts.scheme}://{parts.netloc}" if public_url else None
        self.base = parts.path.rstrip("/")
        """The prefix of every path, which the proxy strips on the way in."""
        self._lan = lan

    @property
    def lets_others_in(self) -> bool:
        return self._lan is not None

    def lan_for(self, request: HTTPConnection) -> Lan | None:
        """The machine's addresses, if they are used in links and this visitor may know them."""
        return self._lan if not self.origin and _is_from_this_computer(request) else None

    def to_share(self, request: HTTPConnection, path: str) -> str:
        """A link for other people, so never localhost when anything better is known."""
        lan = self.lan_for(request)
        for_phones = lan.url_for_phones(request.url.hostname) if lan else None
        origin = self.origin or for_phones or f"{request.url.scheme}://{request.url.netloc}"
        return f"{origin}{self.base}{path}"

    def is_secure(self, request: HTTPConnection) -> bool:
        return (self.origin or request.url.scheme).startswith("https")

    def redirect(self, path: str) -> RedirectResponse:
        return RedirectResponse(f"{self.base}{path}", status_code=303)


def is_local(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    is_localhost = host.rpartition(".")[2] == "localhost"
    return is_localhost or host in ("::", "0.0.0.0") or _is_loopback(host)


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return False


def _is_from_this_computer(request: HTTPConnection) -> bool:
    """The connection decides, as anyone can send `Host: localhost`.

    The headers only rule out the visitors of a proxy on this computer, and the pages of a site
    that has pointed its own name here.
    """
    if not request.client or any(name in request.headers for name in _PROXY_HEADERS):
        return False
    if _is_loopback(request.client.host):
        return is_local(str(request.url))
    reached_at, _ = request.scope["server"]
    return bool(request.client.host == reached_at == request.url.hostname)
