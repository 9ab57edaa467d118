"""What a club's routes are handed."""

from typing import Annotated

from fastapi import BackgroundTasks, Depends, Request

from server.clubs.changing import not_organizer
from server.clubs.tables.catching_up import catch_up
from server.limits import CLUB_CHANGES_A_PLAYER
from server.storage.clubs.log import Act
from server.web.lookups import Membership, OwnClub
from server.web.site import ThisSite


async def _organizing(request: Request, site: ThisSite, viewer: OwnClub) -> Act:
    if not viewer.is_organizer:
        raise not_organizer()
    if request.method == "POST":
        await site.rates.spend(CLUB_CHANGES_A_PLAYER, viewer.player.id)
    return Act(viewer.club.id, viewer.player.id, site.clock.date())


Organizing = Annotated[Act, Depends(_organizing)]
"""For a route that changes a club, or that only its organizers may see."""


async def _club_to_read(
    site: ThisSite, request: Request, afterwards: BackgroundTasks, viewer: OwnClub
) -> Membership:
    await catch_up(site, request, afterwards, viewer.club.id)
    return viewer


ClubToRead = Annotated[Membership, Depends(_club_to_read)]
"""For a route that calls `read_history`."""
