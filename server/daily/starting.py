"""The way from a page into an attempt."""

from fastapi import APIRouter, Response

from server.daily.lookups import DailyGame, Day
from server.daily.opening import open_attempt, require_playable
from server.web.lookups import require_invited
from server.web.pages.context import PageContext

router = APIRouter(prefix="/daily/{game}")


@router.post("")
async def play_daily(context: PageContext, game: DailyGame, day: Day) -> Response:
    site = context.site
    if context.player is None:  # Before a stranger is made a guest.
        await require_invited(site, None)
        await require_playable(site, day, game)
    code = await open_attempt(site, context.request, await context.someone(), day, game)
    return context.redirect(f"/rooms/{code}")
