"""The way into a club's room of tonight."""

from fastapi import APIRouter, Response

from server.storage.live.club_rooms import tonight_room
from server.web.lookups import Membership, OwnClub, open_room
from server.web.pages.context import PageContext
from server.web.pages.host_choices import club_games

router = APIRouter(include_in_schema=False)


@router.post("/clubs/{club_id}/nights")
async def go_to_tonight(context: PageContext, viewer: OwnClub) -> Response:
    site = context.site
    code = await site.database.read(tonight_room, viewer.club.id, site.clock.date())
    return context.redirect(f"/rooms/{code or await _open_tonight(context, viewer)}")


async def _open_tonight(context: PageContext, viewer: Membership) -> str:
    site, (club, host, _) = context.site, viewer
    first, *later = await club_games(site, club.id)
    game, settings = first["game"], first["settings"]
    return await open_room(
        site, context.request, host, game, settings, reuse=True, club=club, lineup=later
    )
