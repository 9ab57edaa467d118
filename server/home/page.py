"""The home page, and its form for a room's code."""

from functools import partial

from fastapi import APIRouter, Response

from server.errors import Refusal
from server.ghosts.dares.news import News, tell
from server.home.overview import overview_for
from server.web.lookups import find_room
from server.web.pages.context import PageContext
from server.web.room_codes import MAX_TYPED

router = APIRouter()


@router.get("/")
async def home(context: PageContext) -> Response:
    return await _home(context, None, "")


@router.get("/join")
async def join(context: PageContext, code: str = "") -> Response:
    try:
        room = await find_room(context.request, context.site, context.player, code)
    except Refusal as refusal:
        return await _home(context, refusal, code[:MAX_TYPED])
    return context.redirect(f"/rooms/{room.code}")


async def _home(context: PageContext, refusal: Refusal | None, code: str) -> Response:
    """It is read beside the page thread, so that nobody waits behind other pages to get in."""
    site, request = context.site, context.request
    visitor = context.player.id if context.player else None
    read = partial(overview_for, invited_only=site.invited_only)
    overview = await site.database.read(read, visitor, site.clock.date(), site.days.today())
    news = News()
    if visitor and overview.untold_tries:
        news = await tell(site, request, visitor, overview.untold_tries)
    asked = {"code": code, "has_switched": "switched" in request.query_params}
    return context.page("home/page.html", refusal, overview=overview, news=news, **asked)
