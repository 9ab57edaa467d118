"""The rules of each game, with its lesson."""

from fastapi import APIRouter, Response

from server.games.acrylogic.speed_painting.settings import SpeedPaintingSettings
from server.games.acuity.settings import AcuitySettings
from server.web.pages.context import PageContext

router = APIRouter()


@router.get("/rules")
async def first_rules(context: PageContext) -> Response:
    return context.redirect("/rules/acrylogic")


@router.get("/rules/acrylogic")
async def acrylogic_rules(context: PageContext) -> Response:
    return context.page("rules/acrylogic.html", usual=SpeedPaintingSettings())


@router.get("/rules/acuity")
async def acuity_rules(context: PageContext) -> Response:
    return context.page("rules/acuity.html", usual=AcuitySettings())
