"""A room's own page, and its big screen."""

from typing import Any

from fastapi import APIRouter, Response

from server.errors import Refusal
from server.games.catalog import GAMES
from server.rooms.runtime.access import RoomAccess
from server.storage.people.accounts import account_of
from server.web.invitations import Invitation, RoomInvitation
from server.web.lookups import NamedRoom
from server.web.pages.context import PageContext, Text
from server.web.pages.host_choices import remembered, variations
from server.web.pages.link_preview import Preview, preview_of

router = APIRouter(prefix="/rooms/{code}")


@router.get("")
async def room_page(
    context: PageContext,
    room: NamedRoom,
    invitation: RoomInvitation,
    start: bool = False,
    shared: bool = False,
) -> Response:
    if room.ended and not room.is_member:
        return context.redirect(f"/nights/{room.night_id}")
    # Others on a shared device may be let in, as their own sockets will show.
    if room.entry_refusal and not shared:
        raise Refusal(*room.entry_refusal)
    if context.player is None or (context.needs_name and not (room.is_host or room.kind)):
        return _name_page(context, room, None, "")
    account = await context.site.database.read(account_of, context.player.id)
    is_planning = room.is_host and not start
    last = await remembered(context.site, context.player.id, room.code) if is_planning else None
    return context.page(
        "room.html",
        screen=False,
        preview=_preview(context, room),
        start=start,
        is_guest=not account.password_hash,
        remembered=last,
        **_about(room, invitation),
    )


@router.post("")
async def take_seat(context: PageContext, room: NamedRoom, name: Text = "") -> Response:
    try:
        if context.needs_name:
            await context.named(name)
    except Refusal as refusal:
        return _name_page(context, room, refusal, name)
    return context.redirect(f"/rooms/{room.code}")


@router.get("/screen")
async def big_screen(context: PageContext, room: NamedRoom, invitation: RoomInvitation) -> Response:
    return context.page("screen.html", screen=True, **_about(room, invitation))


def _name_page(
    context: PageContext, room: RoomAccess, refusal: Refusal | None, name: str
) -> Response:
    game, preview = GAMES[room.game], _preview(context, room)
    return context.page(
        "name.html", refusal, game=game, room=room, name=name, magazine=None, preview=preview
    )


def _preview(context: PageContext, room: RoomAccess) -> Preview:
    return preview_of(room, context.request, context.site.address)


def _about(room: RoomAccess, invitation: Invitation) -> dict[str, Any]:
    """What the room's page and its big screen are both told."""
    is_local = invitation.obstacle is not None
    return {
        "room": room,
        "invitation": invitation.link,
        "local": is_local,
        "variations": variations,
    }
