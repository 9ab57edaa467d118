"""The magazines' part of the JSON API. Its routes and fields are promised to programs."""

from fastapi import APIRouter, Request
from pydantic import BaseModel

from server.games.acrylogic.magazine import UNTITLED, Level
from server.magazines.queries import MagazineSummary, magazines_of, summary_of
from server.magazines.services import services_of, spend_magazine_rate, store_new
from server.web.api import REFUSALS
from server.web.lookups import PageNumber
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


@router.get("/magazines")
async def read_magazines(
    site: ThisSite, request: Request, caller: Caller, page: PageNumber = 1
) -> Magazines:
    """Those that the caller owns or has played, newest first. Page 1 ends with the ready-made."""
    own = await site.database.read(magazines_of, caller.id, page)
    summaries = [
        *own.items,
        *(await services_of(request).library.ready_made() if page == 1 else ()),
    ]
    return Magazines(magazines=[_entry(summary) for summary in summaries])


@router.get("/magazines/{magazine_id}")
async def read_magazine(request: Request, magazine_id: str) -> MagazineCover:
    summary, _ = await services_of(request).library.find(magazine_id)
    return _entry(summary)


_FILE_BODY = {"required": True, "content": {"text/plain": {"schema": {"type": "string"}}}}


@router.post("/magazines", status_code=201, openapi_extra={"requestBody": _FILE_BODY})
async def import_magazine(site: ThisSite, request: Request, caller: Caller) -> MagazineCover:
    """The body is a magazine file."""
    await spend_magazine_rate(site, request, caller)
    magazine = await services_of(request).jobs.read(await request.body(), UNTITLED)
    magazine_id = await store_new(site, magazine, caller)
    return _entry(summary_of(magazine_id, magazine, caller.id))


def _entry(summary: MagazineSummary) -> MagazineCover:
    grids = [GridKind(size=size, level=level) for size, level in summary.contents]
    return MagazineCover(id=summary.id, title=summary.title, grids=grids)
