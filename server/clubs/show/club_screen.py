"""A club's own big screen. Its page asks for its scenes again and again, and so stays fresh."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse
from sqlalchemy import Connection

from server.clubs.lookups import ClubToRead
from server.clubs.show.scenes import scenes_of
from server.i18n.catalog import language
from server.web.invitations import share
from server.web.languages import language_of
from server.web.lookups import Membership, OwnClub
from server.web.offloading import SMALL
from server.web.pages.context import PageContext
from server.web.site import ThisSite

router = APIRouter(prefix="/clubs/{club_id}", include_in_schema=False)


@router.get("/screen")
async def club_screen(context: PageContext, viewer: OwnClub) -> Response:
    shared = await share(viewer.club.address_path, context.request, context.site.address)
    address = None if shared.obstacle else shared.link.partition("://")[2]
    return context.page("clubs/screen.html", viewer=viewer, address=address)


@router.get("/screen.json")
async def club_scenes(site: ThisSite, request: Request, viewer: ClubToRead) -> Response:
    return await site.offloader.run(request, SMALL, _answer, viewer, language_of(request))


def _answer(db: Connection, viewer: Membership, code: str) -> Response:
    return JSONResponse(scenes_of(db, viewer, language(code)))
