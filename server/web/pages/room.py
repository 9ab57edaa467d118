"""A room's own page, its big screen, and what those pages fetch."""

import io
from dataclasses import asdict

import orjson
import segno
from fastapi import APIRouter, Response

from server.errors import Refusal
from server.games.acrylogic.canvas import grid_from_view
from server.games.catalog import GAMES
from server.games.kit.contract import Json
from server.rooms.runtime.access import Door
from server.storage.people.accounts import account_of, return_code
from server.web.address import is_local
from server.web.lookups import EnteredRoom, NamedRoom
from server.web.pages.context import Text, Visit
from server.web.security.identity import token_of
from server.web.security.rate_limits import GRID_CHECKS_AN_ADDRESS, address_of

router = APIRouter(prefix="/rooms/{code}")


@router.get("")
async def room_page(visit: Visit, room: NamedRoom, start: bool = False) -> Response:
    if room.ended and not room.is_member:
        return visit.redirect(f"/nights/{room.night_id}")
    if room.objection:
        raise Refusal(*room.objection)
    if visit.player is None or (visit.needs_name and not room.is_host):
        return _name_page(visit, room, None, "")
    account = await visit.site.database.read(account_of, visit.player.id)
    code = "" if account.password_hash else return_code(token_of(visit.request))
    return _page(visit, room, screen=False, start=start, return_code=code)


@router.post("")
async def take_seat(visit: Visit, room: NamedRoom, name: Text = "") -> Response:
    try:
        if visit.needs_name:
            await visit.named(name)
    except Refusal as refusal:
        return _name_page(visit, room, refusal, name)
    return visit.redirect(f"/rooms/{room.code}")


@router.get("/screen")
async def big_screen(visit: Visit, room: NamedRoom) -> Response:
    return _page(visit, room, screen=True, start=False, return_code="")


@router.get("/qr.svg")
async def qr_code(visit: Visit, room: NamedRoom) -> Response:
    picture = io.BytesIO()
    code = segno.make_qr(_invitation(visit, room))
    code.save(picture, kind="svg", dark="#2b2233", light="#fff", border=2, omitsize=True)
    return Response(picture.getvalue(), media_type="image/svg+xml")


@router.get("/reasoning")
async def reasoning(visit: Visit, entered: EnteredRoom) -> Json:
    """The way to solve the grid under review. It starts from the view, so it knows no secret."""
    room, viewer = entered
    view = orjson.loads(await visit.site.house.view(room.code, viewer.id if viewer else None))
    if not view.get("review"):
        raise Refusal("wrong-phase", "The reasoning is shown once a round has ended.")
    await visit.site.rates.spend(GRID_CHECKS_AN_ADDRESS, address_of(visit.request))
    steps = await visit.site.workshop.explain(grid_from_view(view["grid"]))
    return {"steps": [asdict(step) for step in steps]}


def _invitation(visit: Visit, room: Door) -> str:
    return visit.site.address.to_share(visit.request, f"/rooms/{room.code}")


def _name_page(visit: Visit, room: Door, refusal: Refusal | None, name: str) -> Response:
    game = GAMES[room.game]
    return visit.page("name.html", refusal, game=game, room=room, name=name, magazine=None)


def _page(visit: Visit, room: Door, **context: object) -> Response:
    link = _invitation(visit, room)
    return visit.page(
        "room.html", None, room=room, invitation=link, local=is_local(link), **context
    )
