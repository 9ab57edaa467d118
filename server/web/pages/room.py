"""A room's own page, and its big screen."""

from fastapi import APIRouter, Response

from server.errors import Refusal
from server.games.catalog import GAMES
from server.rooms.runtime.access import RoomAccess
from server.storage.people.accounts import account_of, return_code
from server.web.invitations import Invitation, RoomInvitation
from server.web.lookups import NamedRoom
from server.web.pages.context import PageContext, Text
from server.web.pages.host_choices import remembered, variations
from server.web.security.identity import token_of

router = APIRouter(prefix="/rooms/{code}")


@router.get("")
async def room_page(
    context: PageContext, room: NamedRoom, invitation: RoomInvitation, start: bool = False
) -> Response:
    if room.ended and not room.is_member:
        return context.redirect(f"/nights/{room.night_id}")
    if room.entry_refusal:
        raise Refusal(*room.entry_refusal)
    if context.player is None or (context.needs_name and not room.is_host):
        return _name_page(context, room, None, "")
    account = await context.site.database.read(account_of, context.player.id)
    code = "" if account.password_hash else return_code(token_of(context.request))
    is_planning = room.is_host and not start
    last = await remembered(context.site, context.player.id, room.code) if is_planning else None
    return _page(
        context, room, invitation, screen=False, start=start, return_code=code, remembered=last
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
    return _page(
        context, room, invitation, screen=True, start=False, return_code="", remembered=None
    )


def _name_page(
    context: PageContext, room: RoomAccess, refusal: Refusal | None, name: str
) -> Response:
    game = GAMES[room.game]
    return context.page("name.html", refusal, game=game, room=room, name=name, magazine=None)


def _page(
    context: PageContext, room: RoomAccess, invitation: Invitation, **values: object
) -> Response:
    is_local = invitation.obstacle is not None
    template = "screen.html" if values["screen"] else "room.html"
    return context.page(
        template,
        None,
        room=room,
        invitation=invitation.link,
        local=is_local,
        variations=variations,
        **values,
    )
