"""The magazines' part of the JSON API. Its routes and fields are promised to programs."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel
from sqlalchemy import Connection

from server.games.acrylogic.magazine import UNTITLED, Level
from server.i18n.catalog import language
from server.magazines.library import ready_made
from server.magazines.queries import MagazineSummary, magazines_of
from server.magazines.services import services_of, spend_magazine_rate, store_new
from server.web.api import REFUSALS
from server.web.backlog import while_connected
from server.web.languages import language_of
from server.web.lookups import PageNumber
from server.web.offloading import SMALL
from server.web.security.identity import Caller
from server.web.site import ThisSite

router = APIRouter(prefix="/api/v1", responses=REFUSALS)


class GridKind(BaseModel):
    size: int
    level: Level


class MagazineCover(BaseModel):
    id: str
    title: str
    grids: list[GridKind]


class Magazines(BaseModel):
    magazines: list[MagazineCover]


@router.get("/magazines", response_model=Magazines)
async def read_magazines(
    site: ThisSite, request: Request, caller: Caller, page: PageNumber = 1
) -> Response:
    """Those that the caller owns or has played, newest first. Page 1 ends with the ready-made."""

    code = language_of(request)

    def encode(db: Connection) -> str:
        summaries = [*magazines_of(db, caller.id, page).items, *(ready_made() if page == 1 else ())]
        return Magazines(magazines=[_cover(one, code) for one in summaries]).model_dump_json()

    body = await site.offloader.run(request, SMALL, encode)
    return Response(body, media_type=JSONResponse.media_type)


@router.get("/magazines/{magazine_id}")
async def read_magazine(request: Request, magazine_id: str) -> MagazineCover:
    return _cover(await services_of(request).library.find(magazine_id), language_of(request))


_FILE_BODY = {"required": True, "content": {"text/plain": {"schema": {"type": "string"}}}}


@router.post("/magazines", status_code=201, openapi_extra={"requestBody": _FILE_BODY})
async def import_magazine(site: ThisSite, request: Request, caller: Caller) -> MagazineCover:
    """The body is a magazine file."""
    await spend_magazine_rate(site, request, caller)
    file = await request.body()
    magazine = await while_connected(request, services_of(request).jobs.read(file, UNTITLED))
    magazine_id = await store_new(site, magazine, caller)
    summary = MagazineSummary(magazine_id, magazine.title, caller.id, magazine.contents)
    return _cover(summary, language_of(request))


def _cover(summary: MagazineSummary, code: str) -> MagazineCover:
    grids = [GridKind(size=size, level=level) for size, level in summary.contents]
    return MagazineCover(id=summary.id, title=language(code).text(summary.shown_title), grids=grids)
