"""What a club's routes are handed."""

from typing import Annotated

from fastapi import BackgroundTasks, Depends, Request

from server.clubs.tables.catching_up import catch_up
from server.errors import Refusal
from server.i18n.message import message
from server.storage.clubs.log import Act
from server.web.lookups import Membership, OwnClub
from server.web.site import ThisSite


async def _organizing(site: ThisSite, viewer: OwnClub) -> Act:
    if not viewer.is_organizer:
        raise Refusal("not-organizer", message("refused-not-organizer"))
    return Act(viewer.club.id, viewer.player.id, site.clock.date())


Organizing = Annotated[Act, Depends(_organizing)]
"""For a route that changes a club."""


async def _club_to_read(
    site: ThisSite, request: Request, afterwards: BackgroundTasks, viewer: OwnClub
) -> Membership:
    await catch_up(site, request, afterwards, viewer.club.id)
    return viewer


ClubToRead = Annotated[Membership, Depends(_club_to_read)]
"""For a route that calls `read_history`."""
