"""What every route is handed."""

from dataclasses import dataclass
from typing import Annotated
from urllib.parse import urlsplit

from fastapi import Depends
from fastapi.responses import RedirectResponse
from fastapi.templating import Jinja2Templates
from starlette.requests import HTTPConnection

from server.rooms.clock import Clock
from server.rooms.house import House
from server.storage.database import Database


class Address:
    """Where players find this server, which behind a proxy only the operator can say."""

    def __init__(self, public_url: str | None) -> None:
        parts = urlsplit(public_url or "")
        self.origin = f"{parts.scheme}://{parts.netloc}" if public_url else None
        self.base = parts.path.rstrip("/")
        """The prefix of every path, which the proxy strips on the way in."""

    def absolute(self, request: HTTPConnection, path: str) -> str:
        origin = self.origin or f"{request.url.scheme}://{request.url.netloc}"
        return f"{origin}{self.base}{path}"

    def redirect(self, path: str) -> RedirectResponse:
        return RedirectResponse(f"{self.base}{path}", status_code=303)


@dataclass(frozen=True, slots=True)
class Site:
    database: Database
    house: House
    clock: Clock
    address: Address
    templates: Jinja2Templates


async def site_of(request: HTTPConnection) -> Site:
    site: Site = request.app.state.site
    return site


ThisSite = Annotated[Site, Depends(site_of)]
