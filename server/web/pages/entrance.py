"""Getting in: the home page, hosting, playing alone, and joining."""

from typing import Annotated, Literal

from fastapi import APIRouter, Form, Response

from server.games.acuity.settings import BoardSize
from server.games.catalog import find_game
from server.games.refusal import Refusal
from server.storage.rooms import open_rooms
from server.web.lookups import find_room
from server.web.pages.visit import Visit

router = APIRouter()


@router.get("/")
async def home(visit: Visit) -> Response:
    return await _home(visit, None, "")


@router.get("/join")
async def join(visit: Visit, code: str = "") -> Response:
    try:
        room = await find_room(visit.request, visit.site, visit.player, code)
    except Refusal as refusal:
        return await _home(visit, refusal, code[:20])
    return visit.redirect(f"/rooms/{room.code}")


@router.post("/host/{game}")
async def host(
    visit: Visit,
    game: str,
    name: Annotated[str | None, Form()] = None,
    magazine: Annotated[str | None, Form()] = None,
) -> Response:
    chosen = find_game(game)
    if visit.needs_name:
        form = {"game": chosen, "room": None, "name": name or "", "magazine": magazine}
        if name is None:
            return visit.page("name.html", None, **form)
        try:
            await visit.named(name)
        except Refusal as refusal:
            return visit.page("name.html", refusal, **form)
    return await visit.into_new_room(game, {"magazine": magazine} if magazine else {})


@router.post("/alone/{variation}")
async def play_alone(
    visit: Visit,
    variation: Literal["solitaire", "advanced-solitaire"],
    board: Annotated[BoardSize, Form()] = "6x6",
) -> Response:
    return await visit.into_new_room("acuity", {"variation": variation, "board": board}, start=True)


async def _home(visit: Visit, refusal: Refusal | None, code: str) -> Response:
    listed = await visit.site.database.read(open_rooms)
    return visit.page("home.html", refusal, code=code, open_rooms=listed)
