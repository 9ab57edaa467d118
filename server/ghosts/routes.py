"""Asking for a race, through the API or with a page's form."""

from fastapi import APIRouter, Request, Response

from server.ghosts.rooms import find_or_add_race
from server.ghosts.sources import find_source
from server.storage.history.finished_games import FinishedGame
from server.storage.history.scope import Scope
from server.storage.people.players import Player
from server.web.api import REFUSALS, RoomCode
from server.web.lookups import count_new_room, require_invited
from server.web.offloading import SMALL
from server.web.pages.context import PageContext
from server.web.pages.finished_game import GameId
from server.web.security.identity import Caller
from server.web.site import Site, ThisSite

router = APIRouter()


@router.post("/api/v1/games/{game_id}/ghosts", responses=REFUSALS)
async def race_ghosts(
    site: ThisSite, request: Request, caller: Caller, game_id: GameId
) -> RoomCode:
    """A room in which the caller races that game's players. It starts when they connect."""
    source = await _source(site, request, caller, game_id)
    return RoomCode(code=await _open(site, request, caller, source))


@router.post("/games/{game_id}/ghosts", include_in_schema=False)
async def race_from_page(context: PageContext, game_id: GameId) -> Response:
    site, request = context.site, context.request
    source = await _source(site, request, context.player, game_id)
    code = await _open(site, request, await context.someone(), source)
    return context.redirect(f"/rooms/{code}")


async def _source(
    site: Site, request: Request, viewer: Player | None, game_id: int
) -> FinishedGame:
    """Every refusal comes here, before a stranger is made a guest."""
    source = await site.offloader.run(request, SMALL, find_source, Scope.of(viewer), game_id)
    await require_invited(site, viewer)
    return source


async def _open(site: Site, request: Request, racer: Player, source: FinishedGame) -> str:
    await count_new_room(site, request, racer)
    return await site.database.write(find_or_add_race, source, racer.id, site.clock.date())
