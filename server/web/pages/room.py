"""A room's own page, its big screen, and what those pages fetch."""

import io
from dataclasses import asdict

import orjson
import segno
from fastapi import APIRouter, Response

from server.games.acrylogic.canvas import grid_from_view
from server.games.contract import Json
from server.games.refusal import Refusal
from server.rooms.membership import objection
from server.rooms.state import RoomState
from server.storage.accounts import account_of, return_code
from server.web.address import is_local
from server.web.identity import token_of
from server.web.lookups import NamedRoom
from server.web.pages.visit import Text, Visit
from server.web.rates import GRID_CHECKS_AN_ADDRESS, address_of

router = APIRouter(prefix="/rooms/{code}")


@router.get("")
async def room_page(visit: Visit, room: NamedRoom, start: bool = False) -> Response:
    state, player = room.state, visit.player
    if state.ended and not (player and state.member(player.id)):
        return visit.redirect(f"/nights/{state.night_id}")
    if refusal := objection(state, player.id if player else None, wants_seat=True):
        raise refusal
    if player is None or (visit.needs_name and player.id != state.host):
        return visit.page("name.html", game=state.game, room=state, name="", magazine=None)
    is_guest = (await visit.site.database.read(account_of, player.id)).password_hash is None
    way_back = return_code(token_of(visit.request)) if is_guest else ""
    return _page(visit, state, screen=False, start=start, way_back=way_back)


@router.post("")
async def take_seat(visit: Visit, room: NamedRoom, name: Text = "") -> Response:
    state = room.state
    try:
        if visit.needs_name:
            await visit.named(name)
    except Refusal as refusal:
        return visit.page(
            "name.html", refusal, game=state.game, room=state, name=name, magazine=None
        )
    return visit.redirect(f"/rooms/{state.code}")


@router.get("/screen")
async def big_screen(visit: Visit, room: NamedRoom) -> Response:
    return _page(visit, room.state, screen=True, start=False, way_back="")


@router.get("/qr.svg")
async def qr_code(visit: Visit, room: NamedRoom) -> Response:
    picture = io.BytesIO()
    code = segno.make_qr(_invitation(visit, room.state))
    code.save(picture, kind="svg", dark="#2b2233", light="#fff", border=2, omitsize=True)
    return Response(picture.getvalue(), media_type="image/svg+xml")


@router.get("/reasoning")
async def reasoning(visit: Visit, room: NamedRoom) -> Json:
    """The way to solve the grid under review. It starts from the view, so it knows no secret."""
    view = orjson.loads(room.view(visit.player.id if visit.player else None))
    if not view.get("review"):
        raise Refusal("wrong-phase", "The reasoning is shown once a round has ended.")
    await visit.site.rates.spend(GRID_CHECKS_AN_ADDRESS, address_of(visit.request))
    steps = await visit.site.workshop.explain(grid_from_view(view["grid"]))
    return {"steps": [asdict(step) for step in steps]}


def _invitation(visit: Visit, room: RoomState) -> str:
    return visit.site.address.to_share(visit.request, f"/rooms/{room.code}")


def _page(visit: Visit, room: RoomState, **context: object) -> Response:
    link = _invitation(visit, room)
    return visit.page(
        "room.html", None, room=room, invitation=link, local=is_local(link), **context
    )
