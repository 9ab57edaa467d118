"""The link that invites people to a room or a club, and why it may be of no use to them."""

import asyncio
from dataclasses import dataclass
from typing import Annotated, Literal
from urllib.parse import urlsplit

from fastapi import Depends, Request

from server.lan import Lan
from server.web.address import Address, is_local
from server.web.lookups import NamedRoom
from server.web.site import ThisSite

Obstacle = Literal["not-listening", "no-network", "opened-as-localhost"]


@dataclass(frozen=True, slots=True)
class Invitation:
    link: str
    obstacle: Obstacle | None
    """Why the link works only on the visitor's own computer, if it does."""
    lan: Lan | None
    """Only for a visitor at the server's computer."""

    @property
    def ip(self) -> str | None:
        return urlsplit(self.link).hostname


def invitation_to(code: str, request: Request, address: Address) -> Invitation:
    return _link_to(f"/rooms/{code}", request, address)


async def share(path: str, request: Request, address: Address) -> Invitation:
    """A laptop may have joined another network since the last request."""
    if lan := address.lan_for(request):
        await asyncio.to_thread(lan.refresh)
    return _link_to(path, request, address)


def _link_to(path: str, request: Request, address: Address) -> Invitation:
    link, lan = address.to_share(request, path), address.lan_for(request)
    obstacle: Obstacle | None
    if not is_local(link):
        obstacle = None
    elif not address.lets_others_in:
        obstacle = "not-listening"
    else:
        obstacle = "no-network" if lan else "opened-as-localhost"
    return Invitation(link, obstacle, lan)


async def _invitation(request: Request, site: ThisSite, room: NamedRoom) -> Invitation:
    return await share(f"/rooms/{room.code}", request, site.address)


RoomInvitation = Annotated[Invitation, Depends(_invitation)]
