"""What every route is handed."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from server.days import Days
from server.limits import Limits
from server.rooms.runtime.clock import Clock
from server.rooms.runtime.content import ContentStore
from server.rooms.runtime.registry import RoomRegistry, RoomRouter
from server.storage.engine.database import Database
from server.web.address import Address
from server.web.offloading import Offloader
from server.web.rebuilder import Rebuilder
from server.web.security.passwords import Passwords
from server.web.security.rate_limits import RateLimiter


@dataclass(frozen=True, slots=True)
class Site:
    database: Database
    limits: Limits
    rooms: RoomRegistry
    router: RoomRouter
    content: ContentStore
    rates: RateLimiter
    passwords: Passwords
    clock: Clock
    days: Days
    address: Address
    assets_path: str
    offloader: Offloader
    rebuilder: Rebuilder
    metrics_token: str | None
    invited_only: bool


async def site_of(request: HTTPConnection) -> Site:
    site: Site = request.app.state.site
    return site


ThisSite = Annotated[Site, Depends(site_of)]
