"""The short way to a big screen, for a TV's remote."""

from contextlib import suppress
from urllib.parse import urlencode

from fastapi import APIRouter, Response

from server.errors import Refusal
from server.rooms.runtime.access import RoomAccess
from server.storage.live.rooms import CODE_LETTERS
from server.web.lookups import find_room
from server.web.pages.context import PageContext
from server.web.room_codes import MAX_TYPED
from server.web.security.identity import set_cookie

_LAST_ROOM_COOKIE = "gamenight-tv"

router = APIRouter()


@router.get("/tv")
@router.get("/TV")  # Many a TV's keyboard starts in capitals.
async def tv(context: PageContext, code: str = "", language: str = "") -> Response:
    if not code:
        return await _page(context, None, "")
    try:
        room = await _find(context, code)
    except Refusal as refusal:
        return await _page(context, refusal, code[:MAX_TYPED])
    query = f"?{urlencode({'language': language})}" if language else ""
    response = context.redirect(f"/rooms/{room.code}/screen{query}")
    set_cookie(context.site, context.request, response, _LAST_ROOM_COOKIE, room.code)
    return response


async def _page(context: PageContext, refusal: Refusal | None, code: str) -> Response:
    last_room = await _last_room(context)
    return context.page("tv.html", refusal, code=code, letters=CODE_LETTERS, last_room=last_room)


async def _last_room(context: PageContext) -> str | None:
    """A TV that was switched off in the middle of a night gets back with one press."""
    if code := context.request.cookies.get(_LAST_ROOM_COOKIE):
        with suppress(Refusal):
            room = await _find(context, code)
            return None if room.ended else room.code
    return None


async def _find(context: PageContext, code: str) -> RoomAccess:
    return await find_room(context.request, context.site, context.player, code)
