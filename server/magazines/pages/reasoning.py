"""The walk-through that a room's page fetches during a review."""

from dataclasses import asdict

import orjson
from fastapi import APIRouter

from server.errors import Refusal
from server.games.acrylogic.canvas import grid_from_view
from server.games.kit.contract import Json
from server.limits import GRID_CHECKS_AN_ADDRESS
from server.magazines.services import services_of
from server.web.lookups import EnteredRoom
from server.web.pages.context import PageContext
from server.web.security.rate_limits import address_of

router = APIRouter(prefix="/rooms/{code}")


@router.get("/reasoning")
async def reasoning(context: PageContext, entered: EnteredRoom) -> Json:
    """The way to solve the grid under review. It starts from the view, so it knows no secret."""
    room, viewer = entered
    view = orjson.loads(await context.site.router.view(room.code, viewer.id if viewer else None))
    if not view.get("review"):
        raise Refusal("wrong-phase", "The reasoning is shown once a round has ended.")
    await context.site.rates.spend(GRID_CHECKS_AN_ADDRESS, address_of(context.request))
    steps = await services_of(context.request).jobs.explain(grid_from_view(view["grid"]))
    return {"steps": [asdict(step) for step in steps]}
