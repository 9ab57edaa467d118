"""The way into a club's room of tonight."""

from fastapi import APIRouter, Response

from server.limits import ROOMS_A_PLAYER, ROOMS_AN_ADDRESS
from server.storage.live.club_rooms import tonight_room
from server.web.lookups import Membership, OwnClub
from server.web.pages.context import PageContext
from server.web.pages.host_choices import club_games
from server.web.security.rate_limits import address_of

router = APIRouter(include_in_schema=False)


@router.post("/clubs/{club_id}/nights")
async def go_to_tonight(context: PageContext, viewer: OwnClub) -> Response:
    site = context.site
    code = await site.database.read(tonight_room, viewer.club.id, site.clock.date())
    return context.redirect(f"/rooms/{code or await _open_tonight(context, viewer)}")


async def _open_tonight(context: PageContext, viewer: Membership) -> str:
    site, host = context.site, viewer.player.id
    await site.rates.spend(ROOMS_A_PLAYER, host)
    await site.rates.spend(ROOMS_AN_ADDRESS, address_of(context.request))
    first, *later = await club_games(site, viewer.club.id)
    return await site.rooms.open_room(
        first["game"], first["settings"], host, reuse=True, club=viewer.club, lineup=later
    )
