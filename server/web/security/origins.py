"""Where a request comes from, and telling the operator when that suggests a wrong setup.

Browsers name the page that a request comes from in `Origin`. When that is not the `Host` which
reaches us, either it is another site's page, or a proxy has rewritten `Host`. On plain http, and
on sockets, nothing tells the two apart. So both are refused, in words that fit either.
"""

import logging

from pydantic import HttpUrl, ValidationError
from starlette.requests import HTTPConnection

from server.web.address import Address, is_local

log = logging.getLogger(__name__)

MOST_WARNINGS = 10
"""More than one, or a stray request could use up the warning that the operator needs."""

_LONGEST_ORIGIN = 270


def is_own_origin(request: HTTPConnection, address: Address) -> bool:
    """Programs send no Origin, nor a cookie."""
    origin, host = request.headers.get("origin"), request.headers.get("host")
    return origin in (None, address.origin, f"http://{host}", f"https://{host}")


def unexpected_origin(request: HTTPConnection, address: Address) -> str | None:
    """The address of what may be our own page, if it is not the one that we believe we have."""
    origin = request.headers.get("origin", "")
    is_another_site = request.headers.get("sec-fetch-site") in ("cross-site", "same-site")
    if is_another_site or origin == address.origin or not _is_address(origin):
        return None
    if is_own_origin(request, address) and (address.origin is None or is_local(origin)):
        return None
    return origin


def _is_address(origin: str) -> bool:
    """Anyone can send any text, and only what a browser would send is shown or logged."""
    try:
        url = HttpUrl(origin)
    except ValidationError:
        return False
    return str(url) == f"{origin}/" and url.path == "/" and len(origin) <= _LONGEST_ORIGIN


class OriginWarnings:
    """Logs each unexpected origin once."""

    def __init__(self, address: Address) -> None:
        self._address = address
        self._logged: set[str] = set()

    def notice(self, request: HTTPConnection) -> None:
        origin = unexpected_origin(request, self._address)
        if origin is None or origin in self._logged or len(self._logged) >= MOST_WARNINGS:
            return
        self._logged.add(origin)
        if self._address.origin:
            log.warning(
                "A request came from a page at %s, but --public-url is %s. If the first is where "
                "players find this server, correct --public-url: forms, cookies and invitations "
                "depend on it.",
                origin,
                self._address.origin + self._address.base,
            )
        else:
            log.warning(
                "Refused a request from a page at %s, which arrived with the Host %.300r. If that "
                "page is this server's, a proxy is rewriting Host: set --public-url to the address "
                "that players use. If it is another site's, there is nothing to do.",
                origin,
                request.headers.get("host"),
            )
