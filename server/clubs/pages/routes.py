"""The addresses of a club's pages."""

from fastapi import APIRouter, Response

from server.clubs.lookups import ClubToRead
from server.clubs.pages.context import show
from server.clubs.pages.front import front_page
from server.clubs.pages.member import member_page
from server.clubs.pages.nights import nights_page
from server.clubs.pages.whole_lists import (
    attendance_page,
    champions_page,
    ladder_page,
    rivals_page,
    table_page,
)
from server.web.lookups import Ladder, PageNumber
from server.web.pages.context import PageContext

router = APIRouter(prefix="/clubs/{club_id}", include_in_schema=False)


@router.get("")
async def front(context: PageContext, viewer: ClubToRead, season: str | None = None) -> Response:
    return await show(context, viewer, front_page, season)


@router.get("/table")
async def table(context: PageContext, viewer: ClubToRead, season: str | None = None) -> Response:
    return await show(context, viewer, table_page, season)


@router.get("/attendance")
async def attendance(
    context: PageContext, viewer: ClubToRead, season: str | None = None
) -> Response:
    return await show(context, viewer, attendance_page, season)


@router.get("/rankings/{game}")
async def rankings(context: PageContext, viewer: ClubToRead, ladder: Ladder) -> Response:
    return await show(context, viewer, ladder_page, ladder.name)


@router.get("/champions")
async def champions(context: PageContext, viewer: ClubToRead) -> Response:
    return await show(context, viewer, champions_page)


@router.get("/nights")
async def nights(context: PageContext, viewer: ClubToRead, page: PageNumber = 1) -> Response:
    return await show(context, viewer, nights_page, page)


@router.get("/members/{player_id}")
async def member(context: PageContext, viewer: ClubToRead, player_id: str) -> Response:
    return await show(context, viewer, member_page, player_id)


@router.get("/members/{player_id}/rivals")
async def rivals(context: PageContext, viewer: ClubToRead, player_id: str) -> Response:
    return await show(context, viewer, rivals_page, player_id)
