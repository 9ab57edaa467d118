"""A room's invitation: its QR code, its preview's picture, its link and the choice of address."""

from fastapi import APIRouter, Request, Response

from server.errors import Refusal
from server.games.kit.contract import Json
from server.i18n.message import message
from server.web.invitations import Invitation, RoomInvitation, invitation_to
from server.web.lookups import NamedRoom
from server.web.offloading import SMALL
from server.web.pages.context import Text
from server.web.pages.link_preview import picture_response
from server.web.qr_codes import qr_svg
from server.web.site import ThisSite

router = APIRouter(prefix="/rooms/{code}")


@router.get("/qr.svg")
async def qr_code(request: Request, site: ThisSite, invitation: RoomInvitation) -> Response:
    picture = await site.offloader.run(request, SMALL, lambda _: qr_svg(invitation.link))
    return Response(picture, media_type="image/svg+xml")


@router.get("/preview.png")
async def preview_picture(request: Request, site: ThisSite, room: NamedRoom) -> Response:
    return await picture_response(request, site, room.game)


@router.get("/invitation")
async def read_invitation(room: NamedRoom, invitation: RoomInvitation) -> Json:
    return _describe(invitation, is_host=room.is_host)


@router.post("/invitation")
async def choose_address(
    request: Request, site: ThisSite, room: NamedRoom, invitation: RoomInvitation, ip: Text = ""
) -> Json:
    """The choice holds for every room that is opened on this computer, until the server stops."""
    lan = invitation.lan
    if lan is None or not room.is_host:
        raise Refusal("not-owner", message("refused-address-not-yours"))
    if not lan.has(ip):
        raise Refusal("unknown-address", message("refused-address-unknown"))
    lan.chosen = ip
    return _describe(invitation_to(room.code, request, site.address), is_host=True)


def _describe(invitation: Invitation, *, is_host: bool) -> Json:
    addresses = invitation.lan.addresses if invitation.lan and is_host else []
    return {
        "link": invitation.link,
        "obstacle": invitation.obstacle,
        "may_change": bool(invitation.lan or invitation.obstacle),
        "addresses": [
            {"ip": one.ip, "kind": one.kind, "in_use": one.ip == invitation.ip} for one in addresses
        ],
    }
