"""Where players find this server, which behind a proxy only the operator can say."""

from urllib.parse import urlsplit

from fastapi.responses import RedirectResponse
from starlette.requests import HTTPConnection


class Address:
    def __init__(self, public_url: str | None, lan_url: str | None = None) -> None:
        parts = urlsplit(public_url or "")
        self.origin = f"{parts.scheme}://{parts.netloc}" if public_url else None
        self.base = parts.path.rstrip("/")
        """The prefix of every path, which the proxy strips on the way in."""
        self._lan_url = lan_url

    def to_share(self, request: HTTPConnection, path: str) -> str:
        """A link for other people, so never localhost when anything better is known."""
        asked = f"{request.url.scheme}://{request.url.netloc}"
        origin = self.origin or (self._lan_url if is_local(asked) else None) or asked
        return f"{origin}{self.base}{path}"

    def is_secure(self, request: HTTPConnection) -> bool:
        return (self.origin or request.url.scheme).startswith("https")

    def redirect(self, path: str) -> RedirectResponse:
        return RedirectResponse(f"{self.base}{path}", status_code=303)


def is_local(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    is_localhost = host.rpartition(".")[2] == "localhost"
    return is_localhost or host in ("::1", "::", "0.0.0.0") or host.startswith("127.")
