"""The walk-through that a room's page fetches during a review."""

import asyncio
from collections.abc import Sequence

import orjson
from fastapi import APIRouter, Response
from fastapi.responses import JSONResponse

from server.errors import Refusal
from server.games.acrylogic.canvas import grid_from_view
from server.games.acrylogic.explaining.steps import Step
from server.games.acrylogic.explaining.view import steps_view
from server.i18n.message import message
from server.limits import GRID_CHECKS_AN_ADDRESS
from server.magazines.services import services_of
from server.rooms.sync.patches import as_sent
from server.web.backlog import while_connected
from server.web.languages import language_of
from server.web.lookups import EnteredRoom
from server.web.pages.context import PageContext
from server.web.security.rate_limits import address_of

_STEPS_AT_A_TIME = 10
"""About a millisecond of wording."""

router = APIRouter(prefix="/rooms/{code}")


@router.get("/reasoning")
async def reasoning(context: PageContext, entered: EnteredRoom) -> Response:
    """The way to solve the grid under review. It starts from the view, so it knows no secret."""
    room, viewer = entered
    language, asker = language_of(context.request), viewer.id if viewer else None
    view = orjson.loads(await context.site.router.view(room.code, asker, language))
    if not view.get("review"):
        raise Refusal("wrong-phase", message("hint-refused-early"))
    await context.site.rates.spend(GRID_CHECKS_AN_ADDRESS, address_of(context.request))
    explaining = services_of(context.request).jobs.explain(grid_from_view(view["grid"]))
    steps = await _worded(await while_connected(context.request, explaining), language)
    return Response(orjson.dumps({"steps": steps}), media_type=JSONResponse.media_type)


async def _worded(steps: Sequence[Step], language: str) -> list[object]:
    """Rooms get their turn in between, since a walk-through can have a hundred steps."""
    worded: list[object] = []
    for start in range(0, len(steps), _STEPS_AT_A_TIME):
        await asyncio.sleep(0)
        some = steps_view(steps[start : start + _STEPS_AT_A_TIME])
        worded += [as_sent(step, code=language) for step in some]
    return worded
