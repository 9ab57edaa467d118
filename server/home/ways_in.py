"""Opening a room from the home page, to host it or to play alone."""

from typing import Annotated
from urllib.parse import urlencode

from fastapi import APIRouter, Form, Response

from server.errors import Refusal
from server.games.catalog import GAMES, find_game
from server.i18n.message import message
from server.web.lookups import require_invited
from server.web.pages.context import PageContext
from server.web.pages.host_choices import opening_settings

router = APIRouter()


@router.get("/host/{game}")
async def host_name_page(context: PageContext, game: str, magazine: str | None = None) -> Response:
    """Whoever has a name already has come Back from their room, which the home page leads to."""
    return (
        _name_page(context, game, None, "", magazine)
        if context.needs_name
        else context.redirect("/")
    )


@router.post("/host/{game}")
async def host(
    context: PageContext,
    game: str,
    name: Annotated[str | None, Form()] = None,
    magazine: Annotated[str | None, Form()] = None,
) -> Response:
    chosen = find_game(game)
    await require_invited(context.site, context.player)  # Before they are asked for a name.
    asked = {"magazine": magazine} if magazine else {}
    if context.needs_name:
        if name is None:  # A browser cannot go Back to a page that answered a form.
            return context.redirect(f"/host/{chosen.name}?{urlencode(asked)}".rstrip("?"))
        try:
            await context.named(name)
        except Refusal as refusal:
            return _name_page(context, game, refusal, name, magazine)
    settings = asked or await opening_settings(context.site, (await context.someone()).id, chosen)
    return await context.into_new_room(game, settings)


@router.post("/alone/{variation}")
async def play_alone(context: PageContext, variation: str) -> Response:
    game = next((one for one in GAMES.values() if variation in one.solo_settings), None)
    if game is None:
        raise Refusal("bad-request", message("home-no-solo-game"))
    async with context.request.form() as form:
        settings = {
            name: form.get(name) or usual for name, usual in game.solo_settings[variation].items()
        }
    return await context.into_new_room(game.name, settings, start=True)


def _name_page(
    context: PageContext, game: str, refusal: Refusal | None, name: str, magazine: str | None
) -> Response:
    form = {"game": find_game(game), "room": None, "name": name, "magazine": magazine}
    return context.page("name.html", refusal, **form)
