"""What a club's routes are handed."""

from typing import Annotated

from fastapi import Depends

from server.errors import Refusal
from server.i18n.message import message
from server.storage.clubs.log import Act
from server.web.lookups import OwnClub
from server.web.site import ThisSite


async def _organizing(site: ThisSite, viewer: OwnClub) -> Act:
    if not viewer.is_organizer:
        raise Refusal("not-organizer", message("refused-not-organizer"))
    return Act(viewer.club.id, viewer.player.id, site.clock.date())


Organizing = Annotated[Act, Depends(_organizing)]
"""For a route that changes a club."""

ClubToRead = OwnClub
"""For a route that calls `read_history`."""
