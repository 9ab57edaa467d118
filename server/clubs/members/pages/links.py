"""Where a club's two links lead: the invitation, and the lasting address of its nights."""

from collections.abc import Callable
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from sqlalchemy import Connection

from server.clubs.committing import commit
from server.clubs.members.changes import join_club, no_longer_a_member
from server.clubs.members.guards import follow_link
from server.errors import Refusal
from server.i18n.message import Message, message
from server.limits import CLUB_CHANGES_A_PLAYER
from server.storage.clubs.clubs import Club, club_at, club_inviting
from server.storage.clubs.roster import ADMITTED, Role
from server.storage.live.club_rooms import tonight_room
from server.web.invitations import share
from server.web.lookups import OwnClub
from server.web.offloading import SMALL
from server.web.pages.context import PageContext, Text
from server.web.qr_codes import qr_svg
from server.web.site import ThisSite

router = APIRouter()


async def _follow(
    context: PageContext, find: Callable[[Connection], Club | None], if_wrong: Message
) -> tuple[Club, Role | None]:
    unknown = Refusal("unknown-club", if_wrong)
    club, role = await follow_link(context.site, context.request, context.player, find, unknown)
    if role == "removed":
        raise no_longer_a_member()
    return club, role


async def _invited(context: PageContext, invitation: str) -> tuple[Club, Role | None]:
    if_wrong = message("refused-unknown-invitation")
    return await _follow(context, lambda db: club_inviting(db, invitation), if_wrong)


Invited = Annotated[tuple[Club, Role | None], Depends(_invited)]


@router.get("/clubs/join/{invitation}")
async def invitation_page(context: PageContext, invited: Invited) -> Response:
    club, role = invited
    if role in ADMITTED:
        return context.redirect(f"/clubs/{club.id}")
    return _invitation_page(context, club, None, "")


@router.post("/clubs/join/{invitation}")
async def accept_invitation(context: PageContext, invited: Invited, name: Text = "") -> Response:
    site, (club, _) = context.site, invited
    try:
        player = await context.named_if_asked(name)
        await site.rates.spend(CLUB_CHANGES_A_PLAYER, player.id)
        await commit(
            context.site, join_club, club.id, club.invitation, player.id, site.clock.date()
        )
    except Refusal as refusal:
        return _invitation_page(context, club, refusal, name)
    return context.redirect(f"/clubs/{club.id}")


@router.get("/c/{address}")
async def lasting_address(context: PageContext, address: str) -> Response:
    """It hangs on a wall, so it tells a stranger nothing but the way to tonight's room."""
    site, if_wrong = context.site, message("refused-unknown-club-address")
    club, role = await _follow(context, lambda db: club_at(db, address), if_wrong)
    if code := await site.database.read(tonight_room, club.id, site.clock.date()):
        return context.redirect(f"/rooms/{code}")
    return context.page("clubs/members/no-night.html", club=club if role in ADMITTED else None)


@router.get("/clubs/{club_id}/address")
async def address_sheet(context: PageContext, viewer: OwnClub) -> Response:
    address = await share(viewer.club.address_path, context.request, context.site.address)
    return context.page("clubs/members/sheet.html", viewer=viewer, address=address)


@router.get("/clubs/{club_id}/qr.svg")
async def address_qr_code(request: Request, site: ThisSite, viewer: OwnClub) -> Response:
    address = await share(viewer.club.address_path, request, site.address)
    picture = await site.offloader.run(request, SMALL, lambda _: qr_svg(address.link))
    return Response(picture, media_type="image/svg+xml")


def _invitation_page(
    context: PageContext, club: Club, refusal: Refusal | None, name: str
) -> Response:
    form = {"name": name, "needs_name": context.needs_name}
    return context.page("clubs/members/join.html", refusal, club=club, **form)
