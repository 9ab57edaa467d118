"""Getting in: the home page, hosting, joining, and the room's own page."""

from typing import Annotated

from fastapi import APIRouter, Form, Response

from server.games.refusal import Refusal
from server.rooms.state import RoomState
from server.web.lookups import NamedGame
from server.web.pages.visit import Visit

router = APIRouter()


@router.get("/")
async def home(visit: Visit) -> Response:
    return visit.page("home.html", code="")


@router.get("/join")
async def join(visit: Visit, code: str = "") -> Response:
    try:
        room = await visit.site.house.room(code)
    except Refusal as refusal:
        return visit.page("home.html", refusal, code=code[:20])
    return visit.redirect(f"/rooms/{room.state.code}")


@router.post("/host/{game}")
async def host(
    visit: Visit, chosen: NamedGame, name: Annotated[str | None, Form()] = None
) -> Response:
    if visit.player is None and name is None:
        return visit.page("name.html", game=chosen, room=None, name="")
    try:
        player = await visit.named(name or "")
    except Refusal as refusal:
        return visit.page("name.html", refusal, game=chosen, room=None, name=name)
    return visit.redirect(f"/rooms/{await visit.site.house.open_room(chosen.name, {}, player.id)}")


@router.get("/rooms/{code}")
async def room_page(visit: Visit, code: str) -> Response:
    room = (await visit.site.house.room(code)).state
    if visit.player is None:
        return visit.page("name.html", game=room.game, room=room, name="")
    return _room(visit, room, screen=False)


@router.post("/rooms/{code}")
async def take_seat(visit: Visit, code: str, name: Annotated[str, Form()] = "") -> Response:
    room = (await visit.site.house.room(code)).state
    try:
        await visit.named(name)
    except Refusal as refusal:
        return visit.page("name.html", refusal, game=room.game, room=room, name=name)
    return visit.redirect(f"/rooms/{room.code}")


@router.get("/rooms/{code}/screen")
async def big_screen(visit: Visit, code: str) -> Response:
    return _room(visit, (await visit.site.house.room(code)).state, screen=True)


def _room(visit: Visit, room: RoomState, *, screen: bool) -> Response:
    invitation = visit.site.address.absolute(visit.request, f"/rooms/{room.code}")
    return visit.page("room.html", room=room, invitation=invitation, screen=screen)
