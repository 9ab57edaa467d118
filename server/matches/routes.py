"""Asking for a match, through the API or with a page's form."""

import asyncio
import random
from typing import Annotated

from fastapi import APIRouter, Form, Request, Response
from pydantic import Field

from server.errors import Refusal
from server.games.catalog import GAMES, find_game
from server.games.kit.contract import Input
from server.games.kit.game import Game
from server.generated_names import GENERATED_NAMES
from server.i18n.message import message
from server.matches import seating
from server.storage.people.players import Player
from server.web.api import REFUSALS, RoomCode
from server.web.lookups import count_new_room, require_invited
from server.web.pages.context import PageContext
from server.web.security.identity import Caller, Visitor
from server.web.site import Site, ThisSite

BATCHING_S = 0.4
"""Those who ask within this time of each other are grouped together. No room's clock counts it."""

router = APIRouter()


class NewMatch(Input):
    game: str = Field(examples=[name for name, game in GAMES.items() if game.matching])


@router.post("/api/v1/matches", responses=REFUSALS)
async def find_match(site: ThisSite, request: Request, caller: Caller, body: NewMatch) -> RoomCode:
    """A room that has no host and starts by itself. It is the same until its game is over."""
    game = _matched_game(body.game)
    await require_invited(site, caller)
    return RoomCode(code=await _seat(site, request, caller, game))


@router.get("/play/{game}", include_in_schema=False)
async def name_page(context: PageContext, game: str) -> Response:
    """Whoever has a name already has come Back from their room, which the home page leads to."""
    chosen = _matched_game(game)
    if not context.needs_name:
        return context.redirect("/")
    return context.page("matches/name.html", game=chosen, name=random.choice(GENERATED_NAMES))


@router.post("/play/{game}", include_in_schema=False)
async def play_now(
    context: PageContext,
    game: str,
    name: Annotated[str | None, Form()] = None,
    leaving: str | None = None,
) -> Response:
    chosen = _matched_game(game)
    await require_invited(context.site, context.player)  # Before they are asked for a name.
    if context.needs_name and name is None:  # A browser cannot go Back to a form's answer.
        return context.redirect(f"/play/{chosen.name}")
    try:
        player = await context.named_if_asked(name or "")
    except Refusal as refusal:
        return context.page("matches/name.html", refusal, game=chosen, name=name)
    code = await _seat(context.site, context.request, player, chosen, leaving)
    return context.redirect(f"/rooms/{code}")


@router.get("/play/{game}/looking", include_in_schema=False)
async def is_anyone_looking(site: ThisSite, visitor: Visitor, game: str) -> bool:
    """For the page of someone who is playing bots, and might rather play a person."""
    asked = visitor.id if visitor else None, _matched_game(game), site.clock.date()
    return await site.database.read(seating.others_looking, *asked)


def _matched_game(name: str) -> Game:
    game = find_game(name)
    if game.matching is None:
        raise Refusal("no-matches", message("refused-no-matches", game=game.title))
    return game


async def _seat(
    site: Site, request: Request, player: Player, game: Game, leaving: str | None = None
) -> str:
    write, date = site.database.write, site.clock.date
    if code := await write(seating.renew, player.id, game, date(), leaving):
        return code
    await count_new_room(site, request, player)
    await write(seating.queue_up, player.id, game, date(), leaving)
    await asyncio.sleep(BATCHING_S)
    if code := await write(seating.seat, player.id, game, date(), leaving):
        return code
    raise Refusal("unauthenticated", message("refused-signed-out"))
