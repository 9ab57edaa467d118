"""The walk-through that a room's page fetches during a review."""

import orjson
from fastapi import APIRouter, Response
from fastapi.responses import JSONResponse

from server.errors import Refusal
from server.games.acrylogic.canvas import grid_from_view
from server.limits import GRID_CHECKS_AN_ADDRESS
from server.magazines.services import services_of
from server.web.backlog import while_connected
from server.web.languages import language_of
from server.web.lookups import EnteredRoom
from server.web.pages.context import PageContext
from server.web.security.rate_limits import address_of

router = APIRouter(prefix="/rooms/{code}")


@router.get("/reasoning")
async def reasoning(context: PageContext, entered: EnteredRoom) -> Response:
    """The way to solve the grid under review. It starts from the view, so it knows no secret."""
    room, viewer = entered
    language, asker = language_of(context.request), viewer.id if viewer else None
    view = orjson.loads(await context.site.router.view(room.code, asker, language))
    if not view.get("review"):
        raise Refusal("wrong-phase", "The reasoning is shown once a round has ended.")
    await context.site.rates.spend(GRID_CHECKS_AN_ADDRESS, address_of(context.request))
    explaining = services_of(context.request).jobs.explain(grid_from_view(view["grid"]))
    steps = await while_connected(context.request, explaining)
    return Response(
        orjson.dumps({"steps": steps}, default=list), media_type=JSONResponse.media_type
    )
